name: Smoke next to a character limits sight of it, and gives no cover
home: {8-ball: [0, 0]}
away: {parvati: [-4, 4]}
terrain: {smoke: [[-3, 4]]}  # where a character would give her cover
expect:
  sight: [{from: 8-ball, to: parvati, is: limited, cover: false}]
