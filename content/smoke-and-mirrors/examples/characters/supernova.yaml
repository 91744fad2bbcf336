name: Supernova at range 2 burns the enemies next to Kozmo, once for each special
shows: [kozmo.supernova, kozmo.supernova.switches-1]
home: {kozmo: [0, 0], lunah: [0, -1]}
away: {8-ball: [-2, 2], parvati: [1, 0], gata: [1, -1]}
script:
  - supernova > 8-ball
  - roll: red S!, blue SD!, black blank
  - roll: green D, blue blank
  - buy supernova.switches-1 > buy supernova.switches-1
expect:
  damage: {8-ball: 1}
  states: {parvati: [burning, burning], gata: [burning, burning], 8-ball: [], lunah: []}
  action-points: 3
