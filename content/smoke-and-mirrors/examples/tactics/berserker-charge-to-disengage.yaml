name: Berserker Charge gives Murtair the success that his agility lacks
shows: [berserker-charge]
home:
  characters: {murtair: [0, 0]}
  hand: [berserker-charge]
away: {8-ball: [1, 0]}
script:
  - move > walk
  - play berserker-charge > 2
  - roll: blue D, blue blank   # 8-Ball's brawn; Murtair has no dice to throw
  - -2,2
expect:
  at: {murtair: [-2, 2]}
  damage: {murtair: 2, 8-ball: 0}
