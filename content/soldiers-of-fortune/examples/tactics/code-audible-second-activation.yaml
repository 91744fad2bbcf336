name: "Code: <Audible> may swap in a card whose turn is over, which then activates again"
shows: [code-audible]
home:
  characters: {gata: [2, -2], hannibal: [0, 0], lunah: [0, -3]}
  hand: [code-audible]
turn: 2
play: [turn, turn]
script:
  - expect: {active: hannibal}
  - play code-audible > 1 3
  - end
expect:
  active: gata
  home: {order: [lunah, hannibal, gata]}
