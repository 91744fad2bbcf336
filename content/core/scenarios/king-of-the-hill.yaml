name: {en: King of the Hill, es: Rey de la Colina, fr: Roi de la colline}
stand-in:
  en: No source gives the points.
  es: Ninguna fuente da los puntos.
  fr: Aucune source ne donne les points.
board: hexadome
terrain:
  barrier: [[-4, 2], [-3, 3], [2, -4], [2, 2], [4, -2]]
scoring-zone: {starts: centre}
scoring:
  - {points: 2, count: characters, is: more}
  - {points: 1, count: characters, is: level}
  - {points: 1, count: frags, is: any}
