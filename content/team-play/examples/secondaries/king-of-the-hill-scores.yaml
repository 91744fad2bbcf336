name: King of the Hill takes two characters within 2 of the centre
shows: [king-of-the-hill]
scenario: control-nexus
home:
  characters: {gata: [2, 0], lunah: [-1, -1]}
  secondaries: {king-of-the-hill: []}
play: [objectives]
expect:
  home: {scores: {king-of-the-hill: 1}}
