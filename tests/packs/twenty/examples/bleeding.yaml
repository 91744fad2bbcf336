name: Bleeding hurts on the first step only
shows: [bleeding]
home:
  parvati: {at: [0, 0], states: [bleeding]}
away: {lunah: [-3, 3]}
script:
  - move > walk > 1,0
  - walk > 2,0
expect:
  damage: {parvati: 1}
  movement-points: 3
