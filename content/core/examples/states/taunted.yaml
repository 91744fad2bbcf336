name: Taunted attacks only the imposer, and aims other actions freely
shows: [taunted]
home:
  8-ball: {at: [0, 0], states: [{state: taunted, by: parvati}]}
away: {parvati: [-2, 2], lunah: [1, 0]}
script:
  - eat-my-fa-jing
  - options: [parvati]
  - roll: orange blank, blue blank
  - roll: green blank, blue blank
  - be-water-dude
  - options: [parvati, lunah]
  - stop
