name: Remote Fire takes range and sight from the Turret
shows: [tinker.remote-fire]
home:
  characters: {tinker: [-3, 3]}
  minions: {turret: [[0, 0]]}
away: {parvati: [1, -1], lunah: [3, -3], gata: [0, 1], 8-ball: [-4, 4]}
script:
  - end
  - options: [parvati, gata]  # Lunah is behind Parvati, and 8-Ball is 4 away
  - parvati
expect:
  damage: {parvati: 1, gata: 0}
