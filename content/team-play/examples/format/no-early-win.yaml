name: A mission goes on past 8 points
scenario: control-nexus
home: {characters: {gata: [0, 0]}, points: 9}
round: 3
play: [objectives]
expect:
  home: {points: 10}
  winner: undecided
