name: The Underdog orders effects that must happen at the same moment
shows: [foreman.second-thoughts, foreman.third-thoughts]
underdog: away
home: {8-ball: [0, 0]}
away: {foreman: [1, 0]}
script:
  - contender > foreman
  - roll: orange SS!
  - roll: black D
  - away: use third-thoughts
expect:
  # One block cancelled and one added.
  damage: {foreman: 1}
