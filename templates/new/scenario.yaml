# A scenario: how the board is set up, and what scores. To see its map, from the pack's folder:
#   hexadome sight $id --from=0,0 --coordinates --pack .
name: $name
board: hexadome

# Each hex is [q, r]. The centre is [0, 0]; q grows to the right and r downwards.
terrain:
  barrier: [[-3, 3], [3, -3], [2, 2], [-2, -2]]

# With `moves: true`, the Underdog picks a new zone after each round in which someone scored.
scoring-zone: {starts: centre, moves: false}

# Every line that holds pays, in each round's Objectives phase.
# `count` is characters, zones or frags; `is` is alone, more, more-contested, level, any or each.
scoring:
  - {points: 2, count: characters, is: more}
  - {points: 1, count: frags, is: any}

rounds: 5
points-to-win: 8  # Write 0 to play every round.
