name: In Conquest, holding more zones scores 2
scenario: conquest
home: {8-ball: [0, 0], lunah: [0, 7], maximus: [0, 8], hexx3r: [7, 0]}
away: {gata: [1, 7], parvati: [8, 0], mushashi: [-7, 0]}
play: objectives
expect:
  # The centre and zone 1, against zone 3. Zone 6 is level, so nobody holds it.
  home: {points: 2}
  away: {points: 0}
