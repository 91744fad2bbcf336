name: {en: Conquest, es: Conquista, fr: Conquête}
stand-in:
  en: No source says how a zone is held, or gives the points.
  es: Ninguna fuente dice cómo se controla una zona, ni da los puntos.
  fr: Aucune source ne dit comment une zone se contrôle, ni ne donne les points.
board: hexadome
terrain:
  barrier: [[-6, 8], [-5, 7], [-4, 3], [-1, -1], [1, 1]]
scoring:
  - {points: 2, count: zones, is: more}
  - {points: 1, count: zones, is: level}
