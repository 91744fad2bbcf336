name: Quenched follows a frag by his defense too
shows: [quenched]
home:
  characters:
    8-ball: {at: [1, 0], damage: 4}
away:
  characters:
    murtair: {at: [0, 0], damage: 3}
  hand: [quenched]
script:
  - eat-my-fa-jing > murtair
  - roll: orange blank, blue blank
  - roll: blue S, black blank
  - away: play quenched
expect:
  at: {8-ball: infirmary}
  damage: {murtair: 0}
