name: {en: Scorched Earth, es: Tierra Quemada, fr: Terre brûlée}
board: hexadome
terrain:
  barrier: [[-6, 5], [-3, -2], [-2, 2], [2, 2], [5, 0]]
scoring-zone: {starts: centre, moves: true, burns: true}
scoring:
  - {points: 2, count: characters, is: more}
  - {points: 1, count: characters, is: level}
