name: Maximus steps up to an ally under attack, and takes her damage
shows: [maximus.implacable, maximus.get-behind-me]
home: {8-ball: [0, 0]}
away: {lunah: [-2, 2], maximus: [-4, 4]}
script:
  - contender > lunah
  - away: use implacable > -3,3
  - roll: orange SS!
  - roll: green blank, blue blank
  - away: use get-behind-me
expect:
  damage: {lunah: 0, maximus: 2}
