name: Battle Lust adds 1 speed in round 1, and 1 for starting at a marker
shows: [last-breath.battle-lust]
scenario: last-breath
home: {lunah: [1, 0], gata: [0, 7]}
play: [lunah]
script:
  - move
  - expect: {movement-points: 6}
  - walk > 2,0
  - move
  - expect: {movement-points: 11}  # the bonus stays for the activation
  - end
expect:
  speed: {lunah: 5, gata: 6}
