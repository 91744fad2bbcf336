name: Ground Control pays at the end for each marker
shows: [ground-control]
scenario: control-nexus
home:
  characters: {gata: [2, 3], lunah: [0, 1]}
  secondaries: {ground-control: []}
round: 4
play: [objectives]
script:
  - lot: 2
expect:
  home: {scores: {ground-control: 2}}
