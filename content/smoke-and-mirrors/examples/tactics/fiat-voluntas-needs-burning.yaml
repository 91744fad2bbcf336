name: Fiat Voluntas can't be played while no enemy is Burning
home:
  characters:
    lunah: {at: [0, 0], damage: 2, states: [burning]}
  hand: [fiat-voluntas]
away: {8-ball: [1, 0]}
script:
  - not-offered: [play fiat-voluntas]
