name: King of the Hill in every round, which bars Ground Control
shows: [king-of-the-hill]
scenario: control-nexus
home:
  characters: {gata: [1, 0], lunah: [-1, -1]}
  secondaries: {king-of-the-hill: [], ground-control: []}
play: [
  round-starts, objectives, recovery, round-starts, objectives, recovery, round-starts,
  objectives, recovery, round-starts, objectives,
]
script:
  - lot: 1
expect:
  home: {holds: [5], scores: {king-of-the-hill: 4, ground-control: 0}}
