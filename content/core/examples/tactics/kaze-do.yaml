name: Kaze-Do gives movement points in Mushashi's activation only
shows: [kaze-do]
home:
  characters: {8-ball: [0, 0], mushashi: [1, 0]}
  hand: [kaze-do]
play: [8-ball, mushashi]
script:
  - not-offered: [play kaze-do]
  - end
  - play kaze-do
expect: {action-points: 5, movement-points: 3}
