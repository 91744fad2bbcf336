name: Camouflage comes after the states step, so the token stays red
shows: [dart.camouflage]
home: {dart: [-2, 2]}
away: {8-ball: [0, 0]}
script:
  - end > use camouflage
expect:
  states: {dart: [hidden]}
