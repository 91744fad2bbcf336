name: In the original rules, one player buys all their switches before the other
rules: original
home: {mushashi: [0, 0]}
away: {lunah: [1, 0]}
script:
  - ken-no-sen > lunah
  - roll: red S, orange SD, blue D
  - roll: green D!, blue DD!
  - home: me
  - home: buy switches-1 > buy switches-1
  - home: pass  # Kaze Tachinu
expect:
  # Both blocks became successes: four, against her three blocks.
  damage: {lunah: 1}
