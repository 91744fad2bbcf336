name: Asteroid Belt places the ally anew, even if the swap left it next to Kozmo
shows: [asteroid-belt]
home: {8-ball: [-1, 1]}
away:
  characters: {parvati: [0, 0], kozmo: [1, -1]}
  hand: [asteroid-belt]
script:
  - eat-my-fa-jing > parvati
  - away: play asteroid-belt
  - not-offered: ["1,-1"]      # placing needs a free hex, and she is standing on this one
  - 1,0
  - roll: orange S, blue blank
  - roll: green blank, blue blank, yellow blank
expect:
  at: {kozmo: [0, 0], parvati: [1, 0]}
  damage: {kozmo: 1}
