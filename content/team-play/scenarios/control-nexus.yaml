name: {en: Control Nexus, es: Nexo de Control, fr: Nœud de contrôle}
stand-in:
  en: The source’s marker diagrams are lost, and the barriers are Assault’s.
  es: Los diagramas de los marcadores se han perdido, y las barreras son las de Asalto.
  fr: Les schémas des balises sont perdus, et les barrières sont celles d’Assaut.
format: two-against-two
board: hexadome
terrain:
  barrier: [[-4, 3], [-3, 3], [0, -2], [2, -5], [2, 2]]
rounds: 4
points-to-win: 0
mission:
  markers: [[2, 3], [-2, -3], [3, -5], [-3, 5], [0, 0]]
  hold-within: 1
  primaries: [hold-and-destroy]
  secondaries: 2
  stratagems: [tactical-coordination]
  layouts:
    - {die: [1, 4], zone: "1"}
    - {die: [2, 5], zone: "2"}
    - {die: [3, 6], zone: "3"}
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
    passive:
      - secure: {if: {self: {captain: true}}}
      - modify:
          attribute: initiative
          by: 1
          if: {self: {range: 0-2, needs-sight: false, from-hex: {marker: held-by-captain}}}
