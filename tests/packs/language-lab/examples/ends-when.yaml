name: An effect ends for the piece that its moment is about
shows: [tinker.lull]
play: [tinker, 8-ball, lunah]
home:
  characters: {tinker: {at: [0, 0], resources: {charge: 4}}}
away: {8-ball: [-2, 2], lunah: [2, 0]}
script:
  - lull > 8-ball > lunah
  - zap > 8-ball > end
  - offered: [contender]
  - end
  - not-offered: [contender]
