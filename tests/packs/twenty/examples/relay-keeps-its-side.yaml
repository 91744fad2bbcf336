name: A Mine that was moved still spares its own side
home:
  characters: {tinker: [0, 0], selene: [-2, 1]}
  hand: [relay]
away: {parvati: [1, 0]}
play: [tinker, selene]
script:
  - contender > parvati
  - roll: orange SD!
  - roll: green D, blue blank
  - buy switches-1 > 1,-1
  - play relay > -1,1
  - end
  - move > walk > -1,1
expect:
  damage: {selene: 0}
  terrain: {mine: [[-1, 1]]}
