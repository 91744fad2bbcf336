name: Twin Pistols can be repeated, at another target only
shows: [wild-bill.twin-pistols, wild-bill.twin-pistols.switches-1]
home: {wild-bill: [0, 0]}
away: {8-ball: [-2, 2], lunah: [2, -1]}
script:
  - twin-pistols > 8-ball
  - roll: red S!, orange SD!, orange SS!
  - roll: green D, blue D
  - buy twin-pistols.switches-1
  - apply
  - options: [lunah]
  - roll: red blank, orange blank, orange blank
  - roll: green blank, blue blank
expect:
  # Four rolled successes and a fixed one, less two blocks; then the fixed one alone.
  damage: {8-ball: 3, lunah: 1}
  action-points: 2
