name: Loaded Dice can't turn a red die
home:
  characters:
    selene: {at: [0, 0], damage: 2}
  hand: [loaded-dice]
away: {parvati: [1, -1]}
script:
  - bull-rush > parvati
  - roll: red blank, orange blank
  - roll: green blank, blue blank
  - play loaded-dice
  - not-offered: [red blank, red CS]
  - orange S
  - pass
expect:
  damage: {parvati: 1}
