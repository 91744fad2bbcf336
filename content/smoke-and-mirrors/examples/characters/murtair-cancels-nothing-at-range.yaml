name: Murtair's switch is closed against a target that isn't adjacent
shows: [take-aim]
home:
  characters: {murtair: [0, 0]}
  hand: [take-aim]
away: {8-ball: [-2, 2]}
script:
  - contender > 8-ball
  - play take-aim
  - roll: orange SS!, orange SS!
  - roll: green D, blue D
expect:
  damage: {8-ball: 2}
