name: Benediction of Thor lets an ally place her
shows: [8-ball.be-water-dude]
home: {8-ball: [0, 0], valkyrie: [-2, 2]}
script:
  - be-water-dude > valkyrie
  - roll: orange S, blue blank
  - apply > 1,0
expect:
  at: {valkyrie: [1, 0]}
