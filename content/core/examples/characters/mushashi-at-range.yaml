name: Mushashi's switch needs an adjacent target, but Kaze Tachinu works on defense
shows: [mushashi.kaze-tachinu]
home: {8-ball: [0, 0]}
away: {mushashi: [-2, 2]}
script:
  - eat-my-fa-jing > mushashi
  - roll: orange blank, blue blank
  - roll: green D, blue SD
  # No switch is offered for his two blocks. His one success deals 1, so he steps 1.
  - away: use kaze-tachinu
  - not-offered: ["-4,4"]
  - away: -3,3
expect:
  damage: {8-ball: 1}
  at: {mushashi: [-3, 3]}
