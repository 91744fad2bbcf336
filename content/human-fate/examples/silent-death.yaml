name: Silent Death, with a block cancelled and the target poisoned
shows: [dart.silent-death, dart.silent-death.switches-1, dart.switches-1]
home: {dart: [-2, 2]}
away: {8-ball: [0, 0]}
script:
  - silent-death > 8-ball
  - roll: red SS!, yellow !, black D
  - roll: green D, blue blank
  - buy switches-1
  - buy silent-death.switches-1
expect:
  damage: {8-ball: 2}          # two successes, and his one block is cancelled
  states: {8-ball: [poisoned]}
