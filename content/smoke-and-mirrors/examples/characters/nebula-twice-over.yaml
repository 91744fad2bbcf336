name: Nebula and his switch put two tokens, never on one hex
shows: [kozmo.nebula, kozmo.switches-1]
home: {kozmo: [0, 0]}
script:
  - nebula
  - roll: orange SD!, yellow blank
  - buy switches-1 > 1,0
  - apply
  - not-offered: ["1,0"]
  - 2,0
expect:
  terrain: {smoke: [[1, 0], [2, 0]]}
