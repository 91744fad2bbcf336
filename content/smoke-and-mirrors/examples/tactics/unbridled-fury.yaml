name: Unbridled Fury takes him out of a melee, a hex for each damage
shows: [unbridled-fury]
home:
  characters: {murtair: [0, 0]}
  hand: [unbridled-fury]
away: {8-ball: [1, 0]}
script:
  - play unbridled-fury
  - not-offered: ["4"]
  - 2
  - offered: ["-1,1"]          # he may stop short
  - not-offered: ["-3,3"]
  - -2,2
expect:
  at: {murtair: [-2, 2]}
  damage: {murtair: 2}
  action-points: 5
