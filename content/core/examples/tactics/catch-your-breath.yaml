name: Catch Your Breath heals the active character, who is the "you" of a tactic
shows: [catch-your-breath]
home:
  characters:
    8-ball: {at: [0, 0], damage: 2}
    gata: {at: [1, 0], damage: 1}
  hand: [catch-your-breath]
script:
  - play catch-your-breath
expect:
  damage: {8-ball: 1, gata: 1}
  action-points: 5
