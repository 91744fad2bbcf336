name: {en: Assault, es: Asalto, fr: Assaut}
board: hexadome
terrain:
  barrier: [[-4, 3], [-3, 3], [0, -2], [2, -5], [2, 2]]
scoring-zone: {starts: centre, moves: true}
scoring:
  - {points: 3, count: characters, is: alone}
  - {points: 2, count: characters, is: more-contested}
  - {points: 1, count: characters, is: level}
