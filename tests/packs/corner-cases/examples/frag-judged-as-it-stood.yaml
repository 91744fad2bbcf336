name: A fragged enemy is judged by where it stood and what it had
shows: [up-close]
home: {characters: {parvati: [0, 0]}, hand: [up-close]}
away: {characters: {hexx3r: {at: [1, 0], damage: 2, states: [dazzled]}}}
script:
  - contender > hexx3r
  - roll: orange S
  - roll: blue blank, yellow blank
  - play up-close
expect:
  action-points: 4              # 5, less 3 for Contender, and 2 more
