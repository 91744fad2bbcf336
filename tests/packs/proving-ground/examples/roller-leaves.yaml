name: When a roller leaves the board in the middle of a roll, neither side deals damage
shows: [tinker.backfire.switches-1]
home: {tinker: [0, 0]}
away:
  8-ball: {at: [1, 0], damage: 4}
script:
  - backfire > 8-ball
  - roll: orange SS!, black blank
  - roll: green blank, blue S
  - buy backfire.switches-1
expect:
  at: {8-ball: infirmary}
  damage: {tinker: 0}
  states: {tinker: [rusted]}  # the action's effects still apply
