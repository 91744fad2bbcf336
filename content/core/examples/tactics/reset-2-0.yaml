name: Reset 2.0 gives no range, so it reaches the whole board without sight
shows: [reset-2-0]
home:
  characters:
    8-ball: {at: [0, 0], states: [dazzled]}
    gata: {at: [9, 0], states: [poisoned, immobilized]}
    lunah: {at: bench, states: [minus-2-energy]}
  hand: [reset-2-0]
script:
  - play reset-2-0
  - options: [8-ball, gata]  # Lunah isn't on the board
  - gata
expect:
  states: {gata: [], 8-ball: [dazzled]}
