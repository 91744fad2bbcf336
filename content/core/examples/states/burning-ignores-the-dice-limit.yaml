name: Four Burning tokens roll four dice, and no tactic can join in
shows: [burning]
home:
  characters:
    8-ball: {at: [0, 0], states: [burning, burning, burning, burning]}
  hand: [champions-luck, focus]
script:
  - end
  - roll: orange blank
  - roll: orange D
  - roll: orange blank
  - roll: orange S
expect:
  damage: {8-ball: 1}
  home: {hand: [champions-luck, focus]}
