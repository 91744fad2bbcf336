name: From further off, Gata has neither the yellow die nor her second switch
home: {8-ball: [0, 0]}
away:
  characters: {gata: [-2, 2]}
  hand: [focus]
script:
  - contender > gata
  - away: play focus
  - roll: orange S
  - roll: blue blank, black blank, yellow S!!  # one yellow die, from Focus
  - options: [pass, buy switches-1]
  - pass
expect:
  damage: {gata: 1, 8-ball: 1}
