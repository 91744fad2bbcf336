name: D/BUff3r stuns an enemy out of sight, then focuses Laxmee herself
shows: [laxmee.d-buff3r]
home: {laxmee: [0, 0]}
away: {8-ball: [5, 0], gata: [-6, 6]}
script:
  - expect: {sight: [{from: laxmee, to: 8-ball, is: blocked}]}
  - d-buff3r
  - options: [laxmee, 8-ball]  # Gata is six hexes away
  - 8-ball
  - roll: yellow SD!, yellow blank, yellow blank
  - apply > 1
  - d-buff3r > laxmee
  - roll: yellow SD!, yellow blank, yellow blank
  - apply > 2
expect:
  states: {8-ball: [stunned], laxmee: [focused]}
  action-points: 3
