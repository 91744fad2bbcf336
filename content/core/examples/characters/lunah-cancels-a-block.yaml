name: Lunah's switch cancels an opposing block
shows: [lunah.switches-1]
home: {lunah: [0, 0]}
away: {8-ball: [-3, 3], gata: [2, -1]}
script:
  - called-shot
  - options: [8-ball]  # Gata is nearer than range 3
  - roll: red S!, orange SS!
  - roll: green D, blue D
  - buy switches-1
expect:
  # Three rolled successes and a fixed one, against the one block that is left.
  damage: {8-ball: 3}
