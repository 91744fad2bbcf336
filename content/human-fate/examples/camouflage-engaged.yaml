name: No Camouflage next to an enemy
home: {dart: [-1, 1]}
away: {8-ball: [0, 0]}
script:
  - end
expect:
  states: {dart: []}
  active: none
