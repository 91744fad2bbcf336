name: MediKit heals 1 however many successes it rolls, and nothing on none
shows: [parvati.medikit]
home:
  parvati: {at: [0, 0], damage: 2}
script:
  - medikit > parvati  # range 0 is herself
  - roll: orange D
  - expect: {damage: {parvati: 2}}
  - medikit > parvati
  - roll: orange SS!
  - pass  # her switch
  - apply
expect:
  damage: {parvati: 1}
  action-points: 3
