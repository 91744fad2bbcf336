name: Each Poisoned token deals 1 damage as it turns, and leaves
shows: [poisoned]
home:
  8-ball: {at: [0, 0], states: [poisoned, poisoned]}
script:
  - expect: {damage: {8-ball: 0}}
  - end
expect:
  damage: {8-ball: 2}
  states: {8-ball: []}
