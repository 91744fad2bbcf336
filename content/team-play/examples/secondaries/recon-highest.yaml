name: Recon in every round
shows: [recon]
scenario: control-nexus
home:
  characters: {gata: [1, 1], lunah: [-1, 2]}
  secondaries: {recon: []}
  partner: {parvati: [1, -1], hexx3r: [-1, -1]}
play: [
  round-starts, home-turn-ends, objectives, recovery, round-starts, home-turn-ends, objectives,
  recovery, round-starts, home-turn-ends, objectives, recovery, round-starts, home-turn-ends,
]
expect:
  home: {scores: {recon: 4}}
