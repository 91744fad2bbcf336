name: King of the Hill with one of the two at 3
scenario: control-nexus
home:
  characters: {gata: [2, 1], lunah: [-1, -1]}
  secondaries: {king-of-the-hill: []}
play: [objectives]
expect:
  home: {scores: {king-of-the-hill: 0}}
