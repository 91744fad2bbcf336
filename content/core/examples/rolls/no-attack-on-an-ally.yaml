name: An attack can't be aimed at an ally, and any other action can
home: {8-ball: [0, 0], gata: [1, 0]}
away: {lunah: [-2, 2]}
script:
  - eat-my-fa-jing
  - options: [lunah]
  - roll: orange blank, blue blank
  - roll: green blank, blue blank
  - be-water-dude
  - options: [gata, lunah]
  - stop
