name: A silenced attack deals its damage, without its own switches
shows: [silenced]
home:
  8-ball: {at: [0, 0], states: [{state: silenced, names: eat-my-fa-jing}]}
away: {lunah: [-2, 2]}
script:
  - eat-my-fa-jing > lunah
  - roll: orange SS!, blue D
  - roll: green blank, blue blank
  - options: [pass, buy switches-1]  # his general switch
  - pass
expect:
  damage: {lunah: 2}
