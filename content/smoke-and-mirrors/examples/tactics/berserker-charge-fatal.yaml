name: Berserker Charge can send Murtair to the infirmary, and then nobody rolls
shows: [berserker-charge]
home:
  characters:
    murtair: {at: [0, 0], damage: 3}
  hand: [berserker-charge]
away: {8-ball: [1, 0]}
script:
  - claw-swipe > 8-ball
  - play berserker-charge > 2
expect:
  at: {murtair: infirmary}
  damage: {8-ball: 0}
  away: {frags: 1}
