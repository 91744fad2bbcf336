name: Each Burning token rolls as it turns, for 1 damage on any success
shows: [burning]
home:
  8-ball: {at: [0, 0], states: [burning, burning]}
script:
  - end
  - roll: orange SS!
  - roll: orange D
expect:
  damage: {8-ball: 1}
  states: {8-ball: []}
