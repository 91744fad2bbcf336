name: +2 Initiative adds 2, or 1 on its blue side
shows: [plus-2-initiative]
home:
  hexx3r: {at: [0, 0], states: [{state: plus-2-initiative, side: blue}]}
away:
  lunah: {at: [-3, 3], states: [plus-2-initiative]}
play: turn
script:
  - away: me
expect:
  active: lunah
  initiative: {hexx3r: 6, lunah: 7}
