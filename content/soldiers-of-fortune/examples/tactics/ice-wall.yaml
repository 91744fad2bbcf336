name: Ice Wall adds two blue dice to anyone's roll, with Valkyrie in the infirmary
shows: [ice-wall]
home: {8-ball: [0, 0]}
away:
  characters: {parvati: [1, 0], valkyrie: infirmary}
  hand: [ice-wall]
script:
  - eat-my-fa-jing > parvati
  - away: play ice-wall
  - roll: orange S, blue S
  - roll: green blank, blue D, blue D, blue S
expect:
  damage: {parvati: 0, 8-ball: 1}
