name: A captain holds a marker against two, and lends initiative
shows: [control-nexus.supervision]
scenario: control-nexus
home:
  characters: {gata: [0, 1], lunah: [2, 0]}
  captain: gata
  partner: {8-ball: [2, 1]}
away: {parvati: [1, 0], hexx3r: [-1, 0]}
play: [objectives]
expect:
  home: {holds: [5]}
  initiative: {gata: 8, lunah: 6, 8-ball: 4, parvati: 4}  # 8-Ball is 3 away
