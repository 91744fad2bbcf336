name: A character healed as it is about to be fragged stays
shows: [not-today]
home: {mushashi: [0, 0]}
away: {characters: {hexx3r: {at: [1, 0], damage: 2}}, hand: [not-today]}
script:
  - contender > hexx3r
  - roll: orange S
  - roll: blue blank, yellow blank
  - play not-today
  - pass                        # he declines Kaze Tachinu
expect:
  at: {hexx3r: [1, 0]}
  damage: {hexx3r: 0}
  home: {frags: 0}
