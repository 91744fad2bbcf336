name: Each player sets a running order, and a character in the infirmary is skipped
home: {gata: [0, 0], lunah: infirmary}
away: {8-ball: [-3, 3], hexx3r: [-4, 4]}
play: round
script:
  - home: lunah > gata
  - away: hexx3r > 8-ball
  # With Lunah out there is no order to settle.
  - expect: {active: hexx3r}
  - end
  - home: me
expect:
  active: gata
  home: {order: [lunah, gata]}
