name: Benediction of Freyja counts adjacent Immobilized enemies, red or blue
shows: [valkyrie.benediction-of-freyja]
home:
  characters:
    valkyrie: [0, 0]
    maximus: {at: [0, 1], states: [immobilized]}     # an ally
away:
  characters:
    8-ball: {at: [1, 0], states: [immobilized]}
    gata: {at: [-1, 0], states: [{state: immobilized, side: blue}]}
    parvati: {at: [-2, 2], states: [immobilized]}    # not adjacent
    lunah: [0, -1]                                   # not Immobilized
script:
  - contender > 8-ball
  - roll: orange S, blue S, blue S
  - roll: green blank, blue blank
expect:
  damage: {8-ball: 3}
