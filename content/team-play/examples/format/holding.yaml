name: More characters within 1 hold a marker
scenario: control-nexus
home: {gata: [0, 1], lunah: [2, 3], 8-ball: [-2, -3]}
away: {parvati: [1, 0], hexx3r: [-1, 0], mushashi: [3, 3], maximus: [-2, -1]}
play: [objectives]
expect:
  home: {holds: [2]}  # marker 1 is level, and Maximus is 2 from marker 2
  away: {holds: [5]}
