name: Frags break a tie
scenario: control-nexus
home: {characters: {gata: [0, 7]}, points: 3}
away: {points: 3, frags: 1}
round: 4
play: [objectives]
script:
  - lot: 1
expect:
  winner: away
