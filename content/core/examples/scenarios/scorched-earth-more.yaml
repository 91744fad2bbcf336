name: In Scorched Earth, more characters score 2, and burnt zones can't be picked
scenario: scorched-earth
scoring-zone: "2"
burnt: ["1", "4"]
home: {8-ball: [-7, 7]}
away: {gata: [7, 0]}
play: objectives
script:
  - options: [centre, "3", "5"]
  - away: "5"
expect:
  home: {points: 2}
  burnt: ["1", "2", "4"]
