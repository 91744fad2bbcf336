name: Penumbra hides one ally next to Eclypse
shows: [eclypse.penumbra]
home: {eclypse: [0, 0], parvati: [1, 0], lunah: [-1, 1], gata: [-2, 2]}
script:
  - end
  - options: [parvati, lunah]
  - lunah
expect:
  states: {lunah: [hidden], parvati: [], eclypse: []}
