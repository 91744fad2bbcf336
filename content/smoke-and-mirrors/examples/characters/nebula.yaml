name: Nebula needs a success and no target, and puts smoke within five hexes
shows: [kozmo.nebula]
home: {kozmo: [0, 0]}
script:
  - nebula
  - roll: orange blank, yellow blank
  - expect: {terrain: {smoke: []}}
  - nebula
  - roll: orange S, yellow blank
  - apply
  - offered: ["0,0"]
  - not-offered: ["6,0"]
  - 5,0
expect:
  terrain: {smoke: [[5, 0]]}
  action-points: 3
