name: Near the Diva an attack on someone else costs 1 more
shows: [diva.spotlight]
home: {parvati: [0, 0]}
away: {diva: [1, 0], selene: [0, -1]}
script:
  - contender > selene
  - roll: orange blank
  - roll: green blank, blue blank
expect:
  action-points: 1
