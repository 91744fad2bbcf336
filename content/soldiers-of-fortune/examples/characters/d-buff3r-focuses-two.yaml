name: D/BUff3r's second switch and its success focus two allies
shows: [laxmee.d-buff3r.switches-2]
home: {laxmee: [0, 0], 8-ball: [5, 0], gata: [-4, 4]}
script:
  - d-buff3r > 8-ball
  - roll: yellow S!!, yellow !, yellow !
  - buy d-buff3r.switches-2
  - options: [laxmee, gata]
  - laxmee
  - apply > 2
expect:
  states: {laxmee: [focused], 8-ball: [focused], gata: []}
