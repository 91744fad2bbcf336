name: Barrel Through displaces again whoever was just displaced
shows: [barrel-through]
home:
  characters: {8-ball: [0, 0]}
  hand: [barrel-through]
away: {lunah: [-2, 2]}
script:
  - eat-my-fa-jing > lunah
  - roll: orange SS!, blue blank
  - roll: green D, blue D
  - buy eat-my-fa-jing.switches-1 > -3,3
  - play barrel-through > -4,4
expect:
  at: {lunah: [-4, 4]}
