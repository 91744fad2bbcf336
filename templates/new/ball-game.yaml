# A scenario with an object that is carried.
name: $name
board: hexadome

terrain:
  $owner: [[0, 0]]

rules:  # Skills that every character has.
  grab:
    name: Grab
    when: my-activation
    may:
      - pay: {action-points: 1}
      - lift: {terrain: $owner, at: {range: 0-1}, carried-by: self}

# Every line that holds pays, in each round's Objectives phase. An `if` can be any condition.
scoring:
  - {points: 1, if: {some: {one: allies, carrying: $owner}}}
  - {points: 2, if: {some: {one: allies, carrying: $owner, zone: rival}}}

rounds: 5
points-to-win: 8
