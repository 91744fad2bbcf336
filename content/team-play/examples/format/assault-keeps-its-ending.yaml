name: Assault for four still ends at 8 points
scenario: team-assault
home: {characters: {gata: [0, 0]}, points: 5, partner: {lunah: [0, 7]}}
round: 2
play: [objectives]
expect:
  home: {points: 8}
  winner: home
