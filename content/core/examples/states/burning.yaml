name: Each Burning token rolls as it turns, and each success deals 1 damage
shows: [burning]
home:
  maximus: {at: [0, 0], states: [burning, burning, burning]}
script:
  - end
  - roll: orange S
  - roll: orange D
  - roll: orange SD            # its block cancels nothing
expect:
  damage: {maximus: 2}
  states: {maximus: []}
