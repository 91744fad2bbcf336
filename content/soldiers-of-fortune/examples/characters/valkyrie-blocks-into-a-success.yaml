name: Valkyrie turns two blocks of her defense into a success, and takes the blow
shows: [valkyrie.switches-1]
home: {8-ball: [0, 0]}
away: {valkyrie: [1, 0]}
script:
  - eat-my-fa-jing > valkyrie
  - roll: orange S, blue blank
  - roll: green D, blue D
  - away: buy switches-1
expect:
  damage: {valkyrie: 1, 8-ball: 1}   # blocks that are spent cancel nothing
