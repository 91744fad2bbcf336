name: {en: Control Nexus, es: Nexo de Control, fr: Nœud de contrôle}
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
  markers: [[-20, 10], [20, -10], [20, 10], [-20, -10], [0, 0]]
  hold-within: 3
  primaries: [hold-and-destroy]
  secondaries: 2
  stratagems: [tactical-coordination]
  deploy-by: player
  steal-on: 6
  stone:
    - {die: [1], markers: [1], points: 6}
    - {die: [2], markers: [2], points: 6}
    - {die: [3], markers: [3], points: 6}
    - {die: [4], markers: [4], points: 6}
    - {die: [5, 6], markers: [5], points: 6}
rules:
  supervision:
    name: {en: Supervision, es: Supervisión, fr: Supervision}
    effects:
      - {who: {with: [character]}, gets: securing}
      - {within: 6, wholly: true, held-by: character, gets: leadership, by: 1}
