name: {en: Front Line, es: Línea de Frente, fr: Ligne de front}
stand-in:
  en: The source’s diagrams are lost, so the table, its zones and the markers are ours.
  es: Los diagramas se han perdido, así que la mesa, sus zonas y los marcadores son nuestros.
  fr: Les schémas sont perdus, donc la table, ses zones et les balises sont de notre fait.
format: two-against-two
width: 72
depth: 48
zone-depth: 12
rounds: 4
mission:
  markers: [[-27, 0], [27, 0], [-9, 0], [9, 0]]
  hold-within: 3
  primaries: [hold-and-destroy]
  secondaries: 2
  stratagems: [tactical-coordination, combustion]
  deploy-by: character
  steal-on: 6
  stone:
    - {die: [1], markers: [1], points: 6}
    - {die: [2], markers: [2], points: 6}
    - {die: [3, 5], markers: [3], points: 6}
    - {die: [4, 6], markers: [4], points: 6}
rules:
  vapours:
    name: {en: Vapours, es: Vapores, fr: Vapeurs}
    effects:
      - {within: 6, wholly: true, gets: cover}
    fades: true
