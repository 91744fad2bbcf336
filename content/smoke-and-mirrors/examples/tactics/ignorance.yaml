name: Ignorance counts characters and not tokens, on the bench too
shows: [ignorance]
home:
  characters:
    lunah: {at: [0, 0], states: [dazzled]}
  hand: [ignorance]
away:
  characters:
    8-ball: {at: [7, 0], states: [dazzled, poisoned, poisoned]}
    gata: {at: bench, states: [minus-2-energy]}
    parvati: [1, 0]
  hand: [dodge, focus, take-aim]
script:
  - play ignorance
  - away: dodge > take-aim
expect:
  away: {hand: [focus], discards: [dodge, take-aim]}
