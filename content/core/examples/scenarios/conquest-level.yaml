name: In Conquest, holding as many zones scores 1 each, however many characters hold them
scenario: conquest
home: {8-ball: [0, 0], lunah: [1, 0]}
away: {gata: [0, 7]}
play: objectives
expect:
  home: {points: 1}
  away: {points: 1}
