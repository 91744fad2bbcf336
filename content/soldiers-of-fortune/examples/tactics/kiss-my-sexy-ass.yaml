name: Kiss My Sexy Ass taunts every enemy on the board, and replaces another's taunt
shows: [kiss-my-sexy-ass]
home:
  characters: {massacre: [0, 0], maximus: [-2, 2]}
  hand: [kiss-my-sexy-ass]
away:
  characters:
    8-ball: [7, 0]
    parvati: {at: [1, 0], states: [{state: taunted, by: maximus, side: blue}]}
    gata: bench
script:
  - play kiss-my-sexy-ass
expect:
  states:
    8-ball: [{state: taunted, by: massacre}]
    parvati: [{state: taunted, by: massacre}]
    gata: []
    maximus: []
