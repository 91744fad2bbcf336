name: The game ends once a player has 8 points
round: 3
home: {characters: {8-ball: [0, 0]}, points: 5}
away: {characters: {gata: [-3, 3]}, points: 7, frags: 4}
play: objectives
expect: {winner: home}
