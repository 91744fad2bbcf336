name: A carried token goes along, and scores by a condition
shows: [tinker.grab]
scenario: ball-run
play: [tinker, objectives]
terrain: {ball: [[0, 0]], barrier: [[-4, 4]]}
home: {tinker: [1, 0]}
away: {8-ball: [-2, 2], lunah: [-2, 3]}
script:
  - grab > move > walk > 2,-1 > end
  - -3,3                       # the barrier drifts; the Underdog steers
expect:
  carrying: {tinker: [ball]}
  terrain: {ball: [[2, -1]]}
  home: {points: 2}
  away: {points: 2}            # two next to the barrier
