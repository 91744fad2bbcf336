name: In Scorched Earth, equal numbers score 1 each, and the last zone stays when all are burnt
scenario: scorched-earth
scoring-zone: "2"
burnt: [centre, "1", "3", "4", "5", "6"]
home: {8-ball: [-7, 7]}
away: {gata: [-7, 8]}
play: objectives
expect:
  home: {points: 1}
  away: {points: 1}
  scoring-zone: "2"
