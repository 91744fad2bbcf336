name: Fairy Dust comes too late to give back the action points that -2 Energy took
shows: [laxmee.fairy-dust]
home:
  characters:
    laxmee: {at: [0, 0], states: [{state: focused, side: blue}, minus-2-energy]}
script:
  - apply                      # a blue Focused token pays as well as a red one
expect:
  states: {laxmee: []}
  action-points: 3
