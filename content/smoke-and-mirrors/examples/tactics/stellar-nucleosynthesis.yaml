name: Stellar Nucleosynthesis deals 2 to a target that is Dazzled or in smoke, anywhere
shows: [stellar-nucleosynthesis]
home:
  characters: {lunah: [0, 0]}
  hand: [stellar-nucleosynthesis]
away:
  characters:
    8-ball: [8, 0]
    gata: {at: [-8, 8], states: [dazzled]}
    parvati: [1, 0]
terrain:
  smoke: [[8, 0]]
script:
  - play stellar-nucleosynthesis
  - options: [8-ball, gata]
  - gata
expect:
  at: {gata: infirmary}        # her health is 2
  damage: {8-ball: 0}
  home: {frags: 1}
