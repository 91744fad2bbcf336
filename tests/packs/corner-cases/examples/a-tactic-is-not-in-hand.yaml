name: A tactic doesn't count itself as in the hand
shows: [last-card]
home: {characters: {parvati: [0, 0]}, hand: [last-card], deck: [dodge, focus]}
away: {hexx3r: [6, 0]}
script:
  - play last-card
expect:
  home: {hand: [dodge, focus]}
