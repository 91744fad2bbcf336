name: A pack's own scenario scores on its own board, and ends when it says
scenario: salvage
round: 2
home: {8-ball: [0, 0], gata: [1, 0]}
away: {characters: {lunah: [0, 1]}, points: 1}
play: objectives
expect:
  home: {points: 4}
  away: {points: 3}
  winner: home
