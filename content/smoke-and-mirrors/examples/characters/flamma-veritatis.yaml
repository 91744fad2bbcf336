name: Flamma Veritatis trades two of its three successes for Burning tokens
shows: [mendoza.flamma-veritatis, mendoza.flamma-veritatis.switches-1]
home: {mendoza: [0, 0]}
away: {8-ball: [-4, 4]}
script:
  - flamma-veritatis > 8-ball
  - roll: red S, blue S, yellow SD!
  - roll: green blank, blue blank
  - buy flamma-veritatis.switches-1 > buy flamma-veritatis.switches-1 > pass
expect:
  damage: {8-ball: 1}
  states: {8-ball: [burning, burning]}
  action-points: 2
