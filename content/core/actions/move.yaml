name: {en: Move, es: Mover, fr: Mouvement}
cost: 2
always:
  - gain: {movement-points: {per: speed}}
