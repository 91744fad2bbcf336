name: The rival picks among the nearest enemies, and then an option
shows: [tinker.dare]
home:
  characters: {tinker: [0, 0]}
  deck: [dodge]
away: {8-ball: [-2, 2], lunah: [2, 0], parvati: [-3, 3]}
script:
  - dare
  - options: [8-ball, lunah]
  - away: lunah
  - away: "2"
expect:
  damage: {lunah: 0}
  home: {hand: [dodge]}
