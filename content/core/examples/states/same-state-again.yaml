name: The same state again replaces the token, red side up
home: {gata: [0, 0]}
away:
  8-ball: {at: [1, 0], states: [{state: dazzled, side: blue}]}
script:
  - misdirection > 8-ball
  - roll: orange S, yellow blank
  - apply
expect:
  states: {8-ball: [{state: dazzled, by: gata}]}
