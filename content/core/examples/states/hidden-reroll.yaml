name: Hidden rerolls one die against an enemy, and has no cover
shows: [hidden]
home:
  8-ball: {at: [0, 0], states: [hidden]}
  gata: [1, 0]
away: {parvati: [-3, 3]}
terrain: {barrier: [[-1, 1]]}
script:
  - eat-my-fa-jing > parvati
  - roll: orange blank, blue blank
  - roll: green blank, blue blank
  - use hidden > orange blank
  - roll: orange S
  # Against an ally there is no reroll.
  - be-water-dude > gata
  - roll: orange blank, blue blank
expect:
  damage: {parvati: 1}
