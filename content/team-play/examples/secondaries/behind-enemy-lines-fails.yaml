name: Behind Enemy Lines takes the zone itself, and not its edge
scenario: control-nexus
home:
  characters: {gata: [1, -6], lunah: [0, 7]}
  secondaries: {behind-enemy-lines: []}
round: 2
play: [round-starts]
expect:
  home: {scores: {behind-enemy-lines: 0}}
