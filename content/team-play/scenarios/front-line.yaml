name: {en: Front Line, es: Línea de Frente, fr: Ligne de front}
stand-in:
  en: The source’s marker diagrams are lost, and the barriers are Assault’s.
  es: Los diagramas de los marcadores se han perdido, y las barreras son las de Asalto.
  fr: Les schémas des balises sont perdus, et les barrières sont celles d’Assaut.
format: two-against-two
board: hexadome
terrain:
  barrier: [[-4, 3], [-3, 3], [0, -2], [2, -5], [2, 2]]
  vapours: [[2, -4], [-2, 4], [3, 2], [-3, -2]]
rounds: 4
points-to-win: 0
mission:
  markers: [[2, -4], [-2, 4], [3, 2], [-3, -2]]
  hold-within: 1
  primaries: [hold-and-destroy]
  secondaries: 2
  stratagems: [tactical-coordination, combustion]
  layouts:
    - {die: [1, 4], zone: "1"}
    - {die: [2, 5], zone: "2"}
    - {die: [3, 6], zone: "3"}
  deploy-by: character
  steal-on: 6
  stone:
    - {die: [1], markers: [1], points: 6}
    - {die: [2], markers: [2], points: 6}
    - {die: [3, 5], markers: [3], points: 6}
    - {die: [4, 6], markers: [4], points: 6}
events:
  clearing:
    name: {en: The Vapours Clear, es: Los Vapores se Disipan, fr: Les Vapeurs se dissipent}
    when: round-starts
    if: {count: {per: round}, is: 2+}
    do:
      - throw: {below: {per: round}, do: [lift: {terrain: vapours, amount: all}]}
