name: Koorie answers an attack on an ally with a Bounce that needs no sight
shows: [whispers-from-the-desert]
play: [koorie, parvati]
home:
  characters: {koorie: [-3, 0], 8-ball: [1, 0]}
  hand: [whispers-from-the-desert]
away: {parvati: [-1, 0]}
script:
  - play whispers-from-the-desert
  - end
  - contender
  - roll: orange blank
  - roll: green blank, blue blank
  - use whispers-from-the-desert
  - roll: orange S, yellow blank
  - apply
expect:
  states: {parvati: [dazzled]}
