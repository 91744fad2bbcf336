name: Fiat Voluntas turns three of the enemies' Burning tokens into healing for two allies
shows: [fiat-voluntas]
home:
  characters:
    lunah: {at: [0, 0], damage: 2, states: [burning]}    # an ally's token doesn't pay
    parvati: {at: [-8, 8], damage: 2}
  hand: [fiat-voluntas]
away:
  characters:
    8-ball: {at: [8, 0], damage: 1, states: [burning, burning]}
    gata: {at: [1, 0], states: [burning, burning]}
script:
  - play fiat-voluntas
  - not-offered: ["5"]
  - 3
  - gata > 8-ball > gata       # whose tokens
  - parvati > lunah > parvati  # who heals
expect:
  states: {8-ball: [burning], gata: [], lunah: [burning]}
  damage: {lunah: 1, parvati: 0, 8-ball: 1}
