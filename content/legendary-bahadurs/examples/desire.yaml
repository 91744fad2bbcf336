name: A card that Desire sets aside is not in the hand, and leaves the game once played
shows: [desire]
home:
  characters: {parvati: {at: [0, 0], damage: 1}}
  hand: [desire]
  discards: [catch-your-breath, dodge]
script:
  - play desire > catch-your-breath
  - expect: {home: {hand: 0, aside: [catch-your-breath]}}
  - play catch-your-breath
expect:
  damage: {parvati: 0}
  home: {aside: 0, discards: [dodge, desire]}
