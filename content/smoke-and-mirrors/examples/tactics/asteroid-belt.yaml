name: Asteroid Belt brings Kozmo across the board to take an ally's attack
shows: [asteroid-belt]
home: {8-ball: [-1, 1]}
away:
  characters: {parvati: [0, 0], kozmo: [7, 0]}
  hand: [asteroid-belt]
script:
  - eat-my-fa-jing > parvati
  - away: play asteroid-belt
  - options: ["1,0", "0,1", "-1,0", "0,-1", "1,-1"]  # around his new hex
  - 1,-1
  - roll: orange S, blue S
  - roll: green D, blue blank, yellow blank          # his defense, not hers
expect:
  at: {kozmo: [0, 0], parvati: [1, -1]}
  damage: {kozmo: 1, parvati: 0}
