name: A minion defends and is removed, and yields neither a frag nor a tactic
rules: original
home:
  characters: {8-ball: [0, 0]}
  deck: [dodge]
away:
  minions: {drone: [[-2, 2]]}
script:
  - eat-my-fa-jing > drone
  - roll: orange S, blue S
  - roll: black D
  - expect: {damage: {drone: 1}}
  - eat-my-fa-jing > drone
  - roll: orange S, blue blank
  - roll: black blank
expect:
  minions: {drone: []}
  home: {frags: 0, hand: 0}
