name: The rival can't buy off Táowù's general switch during Paralyzing Terror
shows: [taowu.switches-1]
home: {taowu: [0, 0]}
away:
  characters: {8-ball: [0, 3]}
  hand: [nanoid-cloud, catch-your-breath]
script:
  - paralyzing-terror > 8-ball
  - roll: blue blank, yellow S!!
  - buy switches-1
  - options: [nanoid-cloud, catch-your-breath]
  - away: nanoid-cloud
  - apply
expect:
  states: {8-ball: [immobilized]}
  away: {hand: [catch-your-breath]}
