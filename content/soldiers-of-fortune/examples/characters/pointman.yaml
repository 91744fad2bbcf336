name: Pointman adds a die to an ally's attack on an enemy that Hannibal sees, however far
shows: [hannibal.pointman]
home: {parvati: [1, 0], hannibal: [-7, 7]}
away: {8-ball: [0, 0]}
script:
  - contender > 8-ball
  - use pointman
  - roll: orange S, orange S
  - roll: green blank, blue blank
expect:
  damage: {8-ball: 2}
