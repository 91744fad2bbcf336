name: Programmed Strategy has an ally anywhere perform a cheap action, but not Move
shows: [hannibal.programmed-strategy, 8-ball.eat-my-fa-jing]
home: {hannibal: [5, 0], 8-ball: [-1, 1]}
away: {parvati: [0, 0]}
script:
  - programmed-strategy > 8-ball
  - options: [eat-my-fa-jing]  # Contender and Be water, Dude cost 3
  - eat-my-fa-jing > parvati
  - roll: orange S, blue S
  - roll: green blank, blue blank
expect:
  damage: {parvati: 2}
  active: hannibal
  action-points: 2
