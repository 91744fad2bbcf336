name: Ground Control with the partner’s markers borrowed
shows: [ground-control]
scenario: control-nexus
home:
  characters: {gata: [2, 3], lunah: [0, 1]}
  secondaries: {ground-control: []}
  partner: {parvati: [-2, -3], hexx3r: [3, -5]}
round: 4
play: [objectives]
script:
  - home: use tactical-coordination
  - lot: 4
expect:
  home: {command-points: 2, scores: {ground-control: 4}}
