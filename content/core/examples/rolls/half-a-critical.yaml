name: The unspent half of a critical block stops nothing
home: {8-ball: [0, 0]}
away: {mushashi: [1, 0]}
script:
  - contender > mushashi
  - roll: orange S
  - roll: green CD, blue blank
  - away: pass  # he keeps it
  - away: buy switches-1
  - away: pass  # the second half
  - away: pass  # Kaze Tachinu
expect:
  damage: {mushashi: 1, 8-ball: 1}
