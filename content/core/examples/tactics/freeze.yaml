name: Freeze! immobilizes a Taunted target, whichever side its token shows
shows: [freeze]
home:
  characters: {8-ball: [0, 0]}
  hand: [freeze]
away:
  gata: {at: [9, 0], states: [{state: taunted, side: blue}]}
  lunah: [1, 0]
script:
  - play freeze
  - options: [gata]
expect:
  states: {gata: [immobilized, {state: taunted, side: blue}], lunah: []}
