name: A critical success buys two Burning tokens, which no block stops
shows: [mendoza.flamma-veritatis.switches-1]
home: {mendoza: [0, 0]}
away: {8-ball: [1, 0]}
script:
  - flamma-veritatis > 8-ball
  - roll: red CS, blue blank, yellow blank
  - roll: green D, blue D
  - buy flamma-veritatis.switches-1 > buy flamma-veritatis.switches-1
expect:
  damage: {8-ball: 0}
  states: {8-ball: [burning, burning]}
