name: Misdirection dazzles, even after Gata's switch has taken her out of range
shows: [gata.misdirection, gata.switches-1]
home: {gata: [0, 0]}
away: {8-ball: [1, 0]}
script:
  - misdirection > 8-ball
  - roll: orange blank, yellow S!!
  - buy switches-1 > -1,0
  - apply
expect:
  at: {gata: [-1, 0]}
  states: {8-ball: [dazzled]}
  action-points: 4
