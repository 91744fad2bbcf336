name: Bìxié flies to her target, and hops over him
shows: [bixie.celestial-wind, bixie.celestial-wind.switches-1, bixie.switches-1]
home: {bixie: [-3, 3]}
away: {8-ball: [0, 0]}
script:
  - celestial-wind > 8-ball
  - roll: orange SS!, blue D, yellow !
  - roll: green blank, blue blank
  - buy celestial-wind.switches-1 > -1,1
  - buy switches-1 > 1,-1
expect:
  at: {bixie: [1, -1]}
  damage: {8-ball: 1}
