name: Relay moves a Mine
shows: [relay]
home:
  characters: {tinker: [0, 0]}
  hand: [relay]
away: {parvati: [-3, 3]}
terrain: {mine: [[3, -3], [-4, 4]]}
script:
  - play relay > 3,-3
  - not-offered: ["0,0", "3,-2"]
  - 2,-1
expect:
  terrain: {mine: [[2, -1], [-4, 4]]}
