name: A hex on a cut is in no quarter
scenario: control-nexus
home:
  characters: {gata: [1, -1], lunah: [-1, 2]}
  secondaries: {recon: []}
  partner: {parvati: [2, -1], hexx3r: [-1, -1]}
play: [home-turn-ends]
expect:
  home: {scores: {recon: 0}}  # 2,-1 is as far from zone 1 as from zone 4
