name: Each Take Aim adds an orange die, for one roll
shows: [take-aim, take-aim-2]
home:
  characters: {8-ball: [0, 0]}
  hand: [take-aim, take-aim-2]
away: {maximus: [-2, 2]}
script:
  - contender > maximus
  - play take-aim > play take-aim-2
  - roll: orange S, orange S, orange S
  - roll: green blank, blue blank
  - eat-my-fa-jing > maximus
  - roll: orange blank, blue blank
  - roll: green blank, blue blank
expect:
  # Three successes against his fixed block.
  damage: {maximus: 2}
