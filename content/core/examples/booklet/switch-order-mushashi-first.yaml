name: The booklet's order of switches, with Mushashi first
shows: [mushashi.switches-1]
rules: original
home: {mushashi: [0, 0]}
away: {lunah: [1, 0]}
script:
  - ken-no-sen > lunah
  - roll: red SS!, orange SD, blue blank
  - roll: green D!, blue DD!
  - home: me
  # With his block spent, her switch could change nothing, and so it is not offered.
  - home: buy switches-1
  - home: pass  # Kaze Tachinu
expect:
  # Four successes against three blocks.
  damage: {lunah: 1}
