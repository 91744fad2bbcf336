name: Pointman adds nothing against an enemy that Hannibal can't see, even a Marked one
home: {parvati: [-1, 1], hannibal: [5, 0]}
away:
  characters:
    8-ball: {at: [0, 0], states: [{state: marked, by: parvati}]}
script:
  # Marked lets him target without sight. It doesn't make him see.
  - expect: {sight: [{from: hannibal, to: 8-ball, is: blocked}]}
  - contender > 8-ball
  - roll: orange S
  - roll: green blank, blue blank
expect:
  damage: {8-ball: 1}
