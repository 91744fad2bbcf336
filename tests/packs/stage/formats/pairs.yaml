name: Pairs
characters: 2
command-points: 3
