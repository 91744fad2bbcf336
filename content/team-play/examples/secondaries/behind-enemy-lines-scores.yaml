name: Behind Enemy Lines pays as the turn starts
shows: [behind-enemy-lines]
scenario: control-nexus
home:
  characters: {gata: [1, -7]}
  secondaries: {behind-enemy-lines: []}
round: 2
play: [round-starts]
expect:
  home: {scores: {behind-enemy-lines: 1}}
