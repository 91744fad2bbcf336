name: A Mine stops and hurts an enemy that walks onto it
shows: [tinker.switches-1]
home: {tinker: [0, 0]}
away: {parvati: [1, 0]}
play: [tinker, parvati]
script:
  - contender > parvati
  - roll: orange SD!
  - roll: green D, blue blank
  - buy switches-1 > 1,-1
  - end
  - move > walk
  - roll: orange S
  - roll: blue blank
  - 1,-1
expect:
  at: {parvati: [1, -1]}
  damage: {parvati: 1}
  movement-points: 0
  terrain: {mine: []}
