name: Asteroid Belt turns even a Taunted attacker's blow on Kozmo
shows: [asteroid-belt]
home:
  characters:
    8-ball: {at: [-1, 1], states: [{state: taunted, by: parvati}]}
away:
  characters: {parvati: [0, 0], kozmo: [7, 0]}
  hand: [asteroid-belt]
script:
  - eat-my-fa-jing > parvati
  - away: play asteroid-belt > 1,-1
  - roll: orange S, blue blank
  - roll: green blank, blue blank, yellow blank
expect:
  damage: {kozmo: 1, parvati: 0}
