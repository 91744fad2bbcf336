name: Nobody has cover from someone who can't see them
shows: [dazzled]
home: {8-ball: [0, 0]}
away:
  parvati: {at: [-3, 3], states: [dazzled]}
terrain: {barrier: [[-1, 1]]}
script:
  - contender > parvati
  - roll: orange S  # no black die, although the barrier is next to him and in the way
  - roll: green blank, blue S
expect:
  # Her defense needs no sight to hit back.
  damage: {parvati: 1, 8-ball: 1}
