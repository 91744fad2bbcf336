name: "Code: <Dive> gives an ally an action of any cost, but not Move"
shows: [code-dive, lunah.called-shot]
home:
  characters: {hannibal: [5, 0], lunah: [-3, 3]}
  hand: [code-dive]
away: {8-ball: [0, 0]}
script:
  - play code-dive > lunah
  - options: [contender, called-shot, suppressive-fire]
  - called-shot > 8-ball
  - roll: red S, orange S
  - roll: green D, blue blank
expect:
  damage: {8-ball: 2}          # her fixed success makes three
  active: hannibal
  action-points: 5
