name: A burnt centre can't be picked again
scenario: scorched-earth
scoring-zone: "2"
burnt: [centre, "1", "4"]
home: {8-ball: [-7, 7]}
away: {gata: [3, 3]}
play: objectives
script:
  - options: ["3", "5", "6"]
  - away: "5"
expect:
  scoring-zone: "5"
