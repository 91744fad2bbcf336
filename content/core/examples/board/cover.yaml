name: Cover adds a black die on both sides, from an obstacle or a character
home: {8-ball: [0, 0]}
away: {parvati: [-4, 4], gata: [-3, 4]}
terrain: {barrier: [[-1, 1]]}
script:
  - expect:
      sight:
        - {from: 8-ball, to: parvati, is: limited, cover: true}
        - {from: parvati, to: 8-ball, cover: true}
  - contender > parvati
  - roll: orange SS!, black blank
  - roll: green blank, blue blank, black D
expect:
  damage: {parvati: 1}
