name: Last Breath strikes whoever fragged her, and she still falls
shows: [last-breath]
home: {parvati: [1, 0], lunah: [0, 1]}
away:
  characters:
    selene: {at: [0, 0], damage: 3}
  hand: [last-breath]
script:
  - contender > selene
  - roll: orange S
  - roll: green blank, blue blank
  - away: play last-breath
  - roll: orange S
  - roll: green blank, blue blank
expect:
  at: {selene: infirmary}
  damage: {parvati: 1, lunah: 0}
  home: {frags: 1}
