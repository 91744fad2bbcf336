name: {en: Last Breath, es: Último Aliento, fr: Dernier souffle}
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
  markers: [[5, -2], [-5, 2], [0, 0]]
  hold-within: 1
  primaries: [hold-and-destroy]
  secondaries: 2
  stratagems: [tactical-coordination]
  layouts:
    - {die: [1, 4], zone: "1"}
    - {die: [2, 5], zone: "2"}
    - {die: [3, 6], zone: "3"}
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
    passive:
      - modify: {attribute: speed, by: 1, if: {count: {per: round}, is: 1}}
    when: my-actions-start
    if: {self: {range: 0-1, needs-sight: false, from-hex: {marker: any}}}
    do:
      - modify: {attribute: speed, by: 1, until: activation-ends}
  lethal-precision:
    name: {en: Lethal Precision, es: Precisión Letal, fr: Précision mortelle}
    passive:
      - modify:
          attribute: max-range
          action: ranged-attacks
          by: 1
          if: {self: {range: 0-1, needs-sight: false, from-hex: {marker: any}}}
