name: {en: Last Breath, es: Último Aliento, fr: Dernier souffle}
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
  markers: [[-22, 0], [22, 0], [0, 0]]
  hold-within: 3
  primaries: [hold-and-destroy]
  secondaries: 2
  stratagems: [tactical-coordination]
  deploy-by: side
  steal-on: 6
  stone:
    - {die: [1], markers: [1], points: 6}
    - {die: [2], markers: [2], points: 6}
    - {die: [3, 4, 5], markers: [3], points: 6}
    - {die: [6], markers: [1, 2], points: 3}
rules:
  battle-lust:
    name: {en: Battle Lust, es: Ansia de Combate, fr: Soif de combat}
    effects:
      - {rounds: 1, gets: move, by: 2}
      - {within: 3, starting: true, gets: move, by: 2}
  lethal-precision:
    name: {en: Lethal Precision, es: Precisión Letal, fr: Précision mortelle}
    effects:
      - {within: 3, wholly: true, gets: shooting-range, by: 2}
