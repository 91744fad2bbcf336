name: Asteroid Belt can't be played with Kozmo on the bench
home: {8-ball: [-1, 1]}
away:
  characters: {parvati: [0, 0], kozmo: bench}
  hand: [asteroid-belt]
script:
  - eat-my-fa-jing > parvati
  - roll: orange S, blue blank
  - roll: green blank, blue blank
expect:
  damage: {parvati: 1}
