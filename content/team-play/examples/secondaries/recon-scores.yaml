name: Recon takes one of the side’s characters in each quarter
shows: [recon]
scenario: control-nexus
home:
  characters: {gata: [1, 1], lunah: [-1, 2]}
  secondaries: {recon: []}
  partner: {parvati: [1, -1], hexx3r: [-1, -1]}
play: [home-turn-ends]
expect:
  home: {scores: {recon: 1}}
