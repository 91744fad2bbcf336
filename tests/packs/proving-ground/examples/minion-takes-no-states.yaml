name: Only characters take states
home: {gata: [0, 0]}
away:
  minions: {drone: [[1, 0]]}
script:
  - misdirection > drone
  - roll: orange S, yellow blank
expect:
  states: {drone: []}
