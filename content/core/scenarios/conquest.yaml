name: {en: Conquest, es: Conquista, fr: Conquête}
stand-in: No source says how a zone is held, or gives the points.
board: hexadome
terrain:
  barrier: [[-6, 8], [-5, 7], [-4, 3], [-1, -1], [1, 1]]
scoring:
  - {points: 2, count: zones, is: more}
  - {points: 1, count: zones, is: level}
