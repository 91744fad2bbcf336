name: Unlimited Power costs hEXx3r energy and displaces every enemy
shows: [unlimited-power]
home:
  characters: {hexx3r: [0, 0], gata: [0, 1]}
  hand: [unlimited-power]
away: {8-ball: [1, 0], lunah: [9, 0]}
script:
  - play unlimited-power > apply
  - lunah > 8,0
  - 8-ball > 2,0
expect:
  at: {8-ball: [2, 0], lunah: [8, 0], gata: [0, 1]}
  states: {hexx3r: [minus-2-energy]}
  action-points: 5  # she had gained them already
