name: What waits until the round ends is there for the round's end
shows: [slow-cure]
play: [parvati, recovery]
home: {characters: {parvati: {at: [0, 0], damage: 2}}, hand: [slow-cure]}
away: {hexx3r: [6, 0]}
script:
  - play slow-cure > end
expect:
  damage: {parvati: 1}
