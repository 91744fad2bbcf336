name: In Assault, outnumbering a rival who is there scores 2, and the player behind stays Underdog
scoring-zone: "1"
home: {8-ball: [0, 7], maximus: [0, 0]}
away: {gata: [1, 7], parvati: [0, 6]}
play: objectives
script:
  - home: "2"
expect:
  home: {points: 0}
  away: {points: 2}
  underdog: home
