name: Wormhole takes an ally from one Portal to the other for 1 movement point
shows: [wormhole]
home:
  characters: {tinker: [0, 0]}
  hand: [wormhole]
away: {parvati: [-3, 3]}
script:
  - play wormhole > 1,0 > 5,0
  - move
  - not-offered: [use wormhole]
  - walk > 1,0
  - use wormhole
expect:
  at: {tinker: [5, 0]}
  movement-points: 2
  action-points: 3
