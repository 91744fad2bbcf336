name: In Assault, being alone in the zone scores 3, and the player behind picks an empty zone
home: {8-ball: [0, 0], lunah: [0, 7]}
away: {gata: [2, 0], parvati: [7, 0]}
play: objectives
script:
  - options: ["2", "3", "4", "5"]
  - away: "4"
expect:
  home: {points: 3}
  away: {points: 0}
  underdog: away
  scoring-zone: "4"
  burnt: []
