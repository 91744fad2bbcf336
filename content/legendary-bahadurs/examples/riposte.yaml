name: Riposte adds dice to each defense against a near enemy
shows: [riposte]
home: {parvati: [-2, 2]}
away:
  characters: {shona: [0, 0]}
  hand: [riposte]
script:
  - submachine-guns-akimbo > play riposte > use riposte
  - roll: orange blank, orange blank, yellow blank
  - roll: blue blank, yellow blank, blue blank, orange S, orange blank
  - submachine-guns-akimbo > use riposte
  - roll: orange blank, orange blank, yellow blank
  - roll: blue blank, yellow blank, blue blank, orange S, orange blank
expect:
  damage: {parvati: 2}
