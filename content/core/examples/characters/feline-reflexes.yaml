name: Next to her attacker, Gata rolls a yellow die too and can cancel a success
shows: [gata.feline-reflexes, gata.switches-2]
home: {8-ball: [0, 0]}
away: {gata: [1, 0]}
script:
  - contender > gata
  - roll: orange S
  - roll: blue blank, black blank, yellow S!!
  - away: buy switches-2
expect:
  damage: {gata: 0, 8-ball: 1}
