name: Each side’s turn ends with its own last activation
scenario: control-nexus
home: {gata: [0, 0]}
away: {hexx3r: [1, 1]}
play: [turn]
script:
  - home: me
  - end
  - expect: {home: {points: 1}}
  - move > walk > 1,0 > end
expect:
  home: {holds: [], points: 1}
  away: {points: 0}
