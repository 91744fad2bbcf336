name: Whirlwind costs nothing, and hurts every enemy at range 1 and 2
shows: [whirlwind, whirlwind.do-1.own-action, whirlwind.do-1.own-action.switches-1]
home:
  characters: {shona: [0, 0]}
  hand: [whirlwind]
away: {8-ball: [2, 0], lunah: [-2, 2], parvati: [-3, 1]}
script:
  - play whirlwind
  - roll: blue blank, yellow D!
  - buy whirlwind.do-1.own-action.switches-1 > lunah
expect:
  damage: {8-ball: 1, lunah: 2, parvati: 0}
  action-points: 5
