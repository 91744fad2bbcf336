name: There is no cover if one corner of the viewer's hex looks past it
home: {8-ball: [0, 0]}
away: {parvati: [2, -1]}
terrain:
  barrier: [[2, 0]]  # beside her, and no nearer to him than she is
expect:
  sight: [{from: 8-ball, to: parvati, is: clear, cover: false}]
