name: Only its owner's effects can tell a face-down token from a decoy
shows: [tinker.sweep]
play: [tinker, tinker(2)]
home: {tinker: [0, 0], parvati: [-1, 2]}
away: {tinker: [-3, 3], 8-ball: [3, -1]}
script:
  - lay > -2,2 > 2,0
  - sweep > end
  - sweep
expect:
  damage: {tinker(2): 1, 8-ball: 0, parvati: 0}
