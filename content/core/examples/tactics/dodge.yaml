name: Each Dodge adds a blue die
shows: [dodge, dodge-2]
home: {8-ball: [0, 0]}
away:
  characters: {lunah: [-2, 2]}
  hand: [dodge, dodge-2]
script:
  - contender > lunah
  - away: play dodge > play dodge-2
  - roll: orange SS!
  - roll: green blank, blue blank, blue D, blue D
expect:
  damage: {lunah: 0}
  away: {hand: [], discards: [dodge, dodge-2]}
