name: The booklet's simple roll
shows: [parvati.medikit]
home:
  parvati: [0, 0]
  8-ball: {at: [-2, 2], damage: 2}
script:
  - medikit > 8-ball
  - roll: orange SS!
  - pass  # her switch
  - apply
expect:
  damage: {8-ball: 1}
