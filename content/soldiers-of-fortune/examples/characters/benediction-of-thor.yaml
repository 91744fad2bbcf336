name: Benediction of Thor keeps an enemy's action from placing her
shows: [valkyrie.benediction-of-thor]
home: {8-ball: [0, 0]}
away: {valkyrie: [-2, 2]}
script:
  - be-water-dude > valkyrie
  - roll: orange S, blue blank
expect:
  at: {valkyrie: [-2, 2]}
  action-points: 2
