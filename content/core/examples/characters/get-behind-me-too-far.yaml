name: Maximus can't take the damage of an ally who isn't next to him
home: {8-ball: [0, 0]}
away: {lunah: [-2, 2], maximus: [-4, 4]}
script:
  - contender > lunah
  - away: pass  # Implacable
  - roll: orange SS!
  - roll: green blank, blue blank
expect:
  damage: {lunah: 2, maximus: 0}
