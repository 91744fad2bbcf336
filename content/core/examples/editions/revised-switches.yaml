name: In the revised rules, the players buy one switch each in turn
rules: revised
home: {mushashi: [0, 0]}
away: {lunah: [1, 0]}
script:
  - ken-no-sen > lunah
  - roll: red S, orange SD, blue D
  - roll: green D!, blue DD!
  - home: me
  - home: buy switches-1
  - away: buy switches-1
expect:
  # She cancelled his second block before he could spend it: three against three.
  damage: {lunah: 0}
