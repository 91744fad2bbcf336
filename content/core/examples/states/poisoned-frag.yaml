name: A character that Poisoned sends to the infirmary is the other player's frag
shows: [poisoned]
home:
  gata: {at: [0, 0], damage: 1, states: [poisoned, poisoned, dazzled]}
script:
  - end
expect:
  at: {gata: infirmary}
  states: {gata: []}
  away: {frags: 1}
