name: Ken No Sen's switch repeats it, free, once it has resolved
shows: [mushashi.ken-no-sen.switches-1]
home: {mushashi: [0, 0]}
away: {8-ball: [1, 0]}
script:
  - ken-no-sen > 8-ball
  - roll: red S!, orange SD!, blue blank
  - roll: green blank, blue blank
  - buy ken-no-sen.switches-1
  - pass  # Kaze Tachinu
  - expect: {damage: {8-ball: 2}}
  - roll: red S, orange blank, blue blank
  - roll: green blank, blue blank
  - pass
expect:
  damage: {8-ball: 3}
  action-points: 2
