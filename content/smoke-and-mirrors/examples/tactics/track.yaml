name: Track places him within five hexes, next to a damaged target that may be six away
shows: [track]
home:
  characters:
    murtair: {at: [0, 0], damage: 1}   # his own damage leaves no trail
  hand: [track]
away:
  characters:
    8-ball: {at: [6, 0], damage: 1}
    parvati: [-1, 1]
script:
  - play track
  - options: ["5,0"]           # the only neighbour of 6,0 that is within five
expect:
  at: {murtair: [5, 0]}
