name: Batrachotoxin deals 2 for each Poisoned token
shows: [batrachotoxin]
home:
  characters: {parvati: {at: [0, 0], states: [poisoned]}}
  hand: [batrachotoxin]
away:
  characters:
    8-ball: {at: [-2, 2], states: [poisoned, poisoned]}
    lunah: {at: [-3, 3], states: [poisoned]}
script:
  - play batrachotoxin
expect:
  damage: {8-ball: 4, lunah: 2, parvati: 0}
  states: {8-ball: [], lunah: [], parvati: [poisoned]}
