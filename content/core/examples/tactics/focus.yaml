name: Each Focus adds a yellow die, to a simple roll too
shows: [focus, focus-2]
home:
  characters: {8-ball: [0, 0]}
  hand: [focus, focus-2]
away: {gata: [-2, 2]}
script:
  - be-water-dude > gata
  - play focus > play focus-2
  - roll: orange blank, blue blank, yellow S!!, yellow blank
  - apply > 1,0
expect:
  at: {gata: [1, 0]}
