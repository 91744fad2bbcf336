name: Sanatur a Deo heals Mendoza and allies within five hexes, seen or not
shows: [mendoza.sanatur-a-deo]
home:
  characters:
    mendoza: {at: [0, 0], damage: 2}
    parvati: {at: [5, 0], damage: 2}
    gata: {at: [6, 0], damage: 1}
away:
  characters:
    8-ball: {at: [-1, 1], damage: 1}
script:
  - options: [mendoza, parvati, pass]
  - mendoza > parvati
expect:
  damage: {mendoza: 1, parvati: 1, gata: 1, 8-ball: 1}
