name: After round 5, frags decide between equal points
round: 5
home: {points: 4, frags: 1}
away: {points: 4, frags: 2}
play: objectives
expect: {winner: away}
