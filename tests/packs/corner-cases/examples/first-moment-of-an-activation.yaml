name: What waits until the next activation is there for its start
shows: [slow-cure]
play: [parvati, parvati]
home: {characters: {parvati: {at: [0, 0], damage: 2}}, hand: [slow-cure]}
away: {hexx3r: [6, 0]}
script:
  - play slow-cure > end
expect:
  damage: {parvati: 1}
