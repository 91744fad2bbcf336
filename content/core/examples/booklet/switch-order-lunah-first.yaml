name: The booklet's order of switches, with Lunah first
shows: [lunah.switches-1]
rules: original
home: {mushashi: [0, 0]}
away: {lunah: [1, 0]}
script:
  - ken-no-sen > lunah
  - roll: red S!, orange SD, blue blank
  - roll: green D!, blue DD!
  - home: rival
  # She cancels his only block, and he has nothing left to turn into a success.
  - away: buy switches-1
expect:
  damage: {lunah: 0}
