name: Move
cost: 2
always:
  - gain: {movement-points: {per: speed}}
