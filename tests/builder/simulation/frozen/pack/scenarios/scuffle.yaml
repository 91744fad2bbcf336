name: Scuffle
board: yard
terrain:
  crate: [[2, 1], [-2, -1]]
scoring-zone: {starts: centre}
scoring:
  - {points: 2, count: characters, is: more}
  - {points: 1, count: frags, is: any}
rounds: 3
