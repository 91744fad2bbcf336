name: Holographic Sight adds 2 to one action's range
shows: [holographic-sight]
home:
  characters: {gata: [0, 0]}
  hand: [holographic-sight]
away: {8-ball: [-3, 3], lunah: [4, -2]}
script:
  - misdirection > play holographic-sight
  - options: [8-ball]  # at range 3; Lunah is at 4
  - roll: orange S, yellow blank
  - apply
  - not-offered: [misdirection]
expect:
  states: {8-ball: [dazzled]}
