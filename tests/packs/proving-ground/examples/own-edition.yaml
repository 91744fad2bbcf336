name: A pack's own edition sets the limit on dice, and turns red tokens in Recovery
rules: house
home: {hexx3r: [0, 0], lunah: infirmary}
away:
  8-ball: {at: [-2, 2], states: [poisoned]}
play: [hexx3r, recovery]
script:
  - gotcha > 8-ball
  - roll: yellow S!!
  - apply > end
expect:
  damage: {8-ball: 1}
  states:
    8-ball: [{state: immobilized, side: blue}]
    lunah: [minus-2-energy]  # it arrives after the others have turned
