# A scenario with an object that is pushed, and that moves by itself.
name: $name
board: hexadome

terrain:
  $owner: [[0, 0]]

rules:  # Skills that every character has.
  heave:
    name: Heave
    when: my-activation
    may:
      - pay: {action-points: 2}
      - push: {who: {one: obstacles, obstacle: $owner, range: 1}, amount: 2, away-from: self}

events:  # What happens once for the whole table.
  downhill:
    name: Downhill
    when: round-ends
    do:
      - displace: {who: {all: obstacles, obstacle: $owner}, towards: {hex: [0, 0]}}

# Every line that holds pays, in each round's Objectives phase. `count` can be any count.
scoring:
  - {points: 1, count: {per: {all: allies, next-to: {one: obstacles, obstacle: $owner}}}, is: more}
  - {points: 3, if: {some: {one: obstacles, obstacle: $owner, zone: rival}}}

rounds: 5
points-to-win: 8
