name: An ally passes over a face-down token, and an enemy turns it up
shows: [tinker.lay]
play: [tinker, 8-ball]
home: {tinker: [0, 0]}
away: {8-ball: [-4, 4]}
script:
  - lay > -1,1 > -2,2
  - move > walk > -1,1 > walk > 0,0 > walk > 1,0
  - expect: {face-down: [[-1, 1], [-2, 2]]}
  - end
  - move > walk > -3,3 > walk > -2,2
  - expect: {face-down: [[-1, 1]], terrain: {snare: []}, states: {8-ball: []}}
  - walk > -1,1
  - not-offered: [walk]
expect:
  face-down: []
  terrain: {snare: [[-1, 1]]}
  states: {8-ball: [immobilized]}
