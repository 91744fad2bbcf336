name: Both players can field the same team, and a lot then picks the Underdog
scenario: scorched-earth
home: {team: green}
away: {team: green}
play: set-up
script:
  - pass > pass  # no redraws
  - lot: 2
  - away: 3 > me
  - away: lunah(2) > -7,0
  - home: lunah > 7,0
  - stop
expect:
  underdog: away
  burnt: ["3", "6"]  # in Scorched Earth, the two starting zones
