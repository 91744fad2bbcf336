name: Three blocks give Bìxié an action point
shows: [bixie.celestial-wind.switches-2]
home: {bixie: [-3, 3]}
away: {8-ball: [0, 0]}
script:
  - celestial-wind > 8-ball
  - roll: orange D, blue DD!, yellow blank
  - roll: green blank, blue blank
  - buy celestial-wind.switches-2
expect:
  action-points: 2             # 3, less 2, and 1 more
