name: Sora-Do cancels a die of the rival's roll
shows: [sora-do]
home: {lunah: [0, 0]}
away:
  characters: {8-ball: [-3, 3]}
  hand: [sora-do]
script:
  - called-shot > 8-ball
  - roll: red CS, orange S
  - roll: green blank, blue D
  - away: play sora-do > red CS
expect:
  # The orange success and the fixed one, against one block.
  damage: {8-ball: 1}
