name: Ground Control pays for no contested marker, nor for the partner’s
scenario: control-nexus
home:
  characters: {gata: [2, 3]}
  secondaries: {ground-control: []}
  partner: {parvati: [0, 0]}
away: {hexx3r: [3, 3]}
round: 4
play: [objectives]
script:
  - home: pass  # no Tactical Coordination
  - lot: 2
expect:
  home: {holds: [5], scores: {ground-control: 0}}
