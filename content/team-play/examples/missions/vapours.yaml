name: The vapours give cover within 2
scenario: front-line
home: {wild-bill: [1, -8]}
away: {parvati: [3, -6], hexx3r: [-1, -6]}
terrain: {vapours: [[2, -4], [-2, 4], [3, 2], [-3, -2]]}
play: [wild-bill]
script:
  - twin-pistols > parvati
  - roll: red S, orange blank, orange blank
  - roll: green blank, blue blank, black D
  - end
expect:
  damage: {parvati: 1}
  sight: [{from: wild-bill, to: hexx3r, cover: false}]
