name: Táowù's No! cancels a tactic, and both cards are discarded
shows: [no-taowu]
home:
  characters:
    8-ball: {at: [0, 0], damage: 1}
  hand: [catch-your-breath]
away:
  characters: {taowu: infirmary}
  hand: [no-taowu]
script:
  - play catch-your-breath
  - away: play no-taowu
expect:
  damage: {8-ball: 1}
  home: {discards: [catch-your-breath]}
  away: {discards: [no-taowu]}
