name: Level points are a draw, whoever destroyed more
extends: armies
turns:
  - round: 2
    side: red
    events:
      - {by: ana, destroys: [mites, bikers, chariot]}
  - round: 3
    side: blue
    events:
      - {by: cy, destroys: sappers}
  - {round: 4, side: blue}
stone: 1
expect:
  points: {red: 2, blue: 2}
  winner: draw
