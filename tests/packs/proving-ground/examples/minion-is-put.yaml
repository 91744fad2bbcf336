name: A minion is put on the board, where it stops sight and movement
shows: [tinker.deploy]
home: {tinker: [0, 0]}
away: {8-ball: [-3, 3]}
script:
  - deploy > -1,1
  - move > walk
  - not-offered: ["-1,1"]
  - stop
expect:
  minions: {drone: [[-1, 1]]}
  sight: [{from: 8-ball, to: tinker, is: blocked}]
