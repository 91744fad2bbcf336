name: Lost health alone frags no unhurt character
shows: [wither]
home: {characters: {gata: [0, 0]}, hand: [wither]}
away: {hexx3r: [2, 0]}
script: [play wither]
expect:
  at: {hexx3r: [2, 0]}
