name: Meteoric Charge's agility ends with the activation
shows: [kozmo.meteoric-charge]
home: {kozmo: [0, 0]}
away: {8-ball: [1, 0]}
play: [kozmo, kozmo]
script:
  - meteoric-charge > end
  - move
  - expect: {movement-points: 3}
  - walk
  - roll: yellow blank
  - roll: blue blank, blue blank
expect:
  at: {kozmo: [0, 0]}
  movement-points: 0
