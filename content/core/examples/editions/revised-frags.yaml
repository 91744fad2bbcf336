name: In the revised rules, any number of frags draws one tactic in Recovery
rules: revised
home:
  characters: {8-ball: [0, 0]}
  deck: [kaze-do, freeze, ragdoll, untouchable]
away:
  lunah: {at: [-2, 2], damage: 2}
  parvati: {at: [1, 0], damage: 2}
play: [8-ball, recovery, recovery]
script:
  - eat-my-fa-jing > lunah
  - roll: orange S, blue blank
  - roll: green blank, blue blank
  - eat-my-fa-jing > parvati
  - roll: orange S, blue blank
  - roll: green blank, blue blank
  - expect: {home: {frags: 2, hand: 0}}
  - end
expect:
  # One in each Recovery, and one for the frags in the first alone.
  home: {hand: 3}
