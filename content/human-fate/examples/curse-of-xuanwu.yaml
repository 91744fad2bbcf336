name: Curse of Xuanwu slows only the Marked
shows: [curse-of-xuanwu]
home:
  characters: {parvati: [0, 0]}
  hand: [curse-of-xuanwu]
away:
  characters: {8-ball: {at: [-4, 4], states: [marked]}, lunah: [-2, 2]}
script:
  - play curse-of-xuanwu
expect:
  speed: {8-ball: 2, lunah: 4}
