name: In the original rules, each frag draws a tactic at once
rules: original
home:
  characters: {8-ball: [0, 0]}
  deck: [kaze-do, freeze, ragdoll, untouchable]
away:
  lunah: {at: [-2, 2], damage: 2}
  parvati: {at: [1, 0], damage: 2}
play: [8-ball, recovery]
script:
  - eat-my-fa-jing > lunah
  - roll: orange S, blue blank
  - roll: green blank, blue blank
  - expect: {home: {frags: 1, hand: 1}}
  - eat-my-fa-jing > parvati
  - roll: orange S, blue blank
  - roll: green blank, blue blank
  - expect: {home: {frags: 2, hand: 2}}
  - end
expect:
  home: {hand: 3}
