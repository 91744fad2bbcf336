name: In Conquest, nobody scores if no zone is held
scenario: conquest
home: {8-ball: [0, 0]}
away: {gata: [1, 0]}
play: objectives
expect:
  home: {points: 0}
  away: {points: 0}
