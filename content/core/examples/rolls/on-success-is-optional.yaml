name: An effect that follows a success can be declined
home: {gata: [0, 0]}
away: {8-ball: [1, 0]}
script:
  - misdirection > 8-ball
  - roll: orange S, yellow blank
  - pass
expect:
  states: {8-ball: []}
