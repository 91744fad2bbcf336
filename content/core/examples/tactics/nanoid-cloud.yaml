name: Nanoid Cloud heals every ally, and the active character is its own ally
shows: [nanoid-cloud]
home:
  characters:
    8-ball: {at: [0, 0], damage: 2}
    gata: {at: [9, 0], damage: 1}
  hand: [nanoid-cloud]
away:
  lunah: {at: [1, 0], damage: 1}
script:
  - play nanoid-cloud
expect:
  damage: {8-ball: 1, gata: 0, lunah: 1}
