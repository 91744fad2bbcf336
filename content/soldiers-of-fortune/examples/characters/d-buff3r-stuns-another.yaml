name: D/BUff3r's first switch needs no success, and has its own target and range
shows: [laxmee.d-buff3r.switches-1]
home: {laxmee: [0, 0]}
away: {8-ball: [5, 0], gata: [-4, 4], parvati: [1, 0]}
script:
  - d-buff3r > 8-ball
  - roll: yellow D!, yellow !, yellow !
  - buy d-buff3r.switches-1
  - options: [gata, parvati]   # 1-4 leaves out both herself and the action's target
  - gata
expect:
  states: {gata: [stunned], 8-ball: [], parvati: []}
