name: A critical success buys two switches of one success, and its player picks what to spend
shows: [tinker.zap, tinker.zap.switches-1]
home: {tinker: [0, 0]}
away: {8-ball: [1, 0]}
script:
  - zap > 8-ball
  - roll: red CS, orange S
  - roll: green blank, blue blank
  - buy zap.switches-1
  - options: [0 critical, 1 critical]
  - 1 critical
  - buy zap.switches-1  # with its second half
  - pass
expect:
  damage: {8-ball: 1}
  states: {8-ball: [poisoned, poisoned]}
