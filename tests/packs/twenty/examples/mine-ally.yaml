name: An ally walks onto a Mine unharmed
home: {tinker: [0, 0], selene: [-2, 1]}
away: {parvati: [1, 0]}
play: [tinker, selene]
script:
  - contender > parvati
  - roll: orange SD!
  - roll: green D, blue blank
  - buy switches-1 > -1,1
  - end
  - move > walk > -1,1
expect:
  damage: {selene: 0}
  movement-points: 3
  terrain: {mine: [[-1, 1]]}
