name: Fairy Dust does nothing while Laxmee is on the bench
home:
  characters:
    8-ball: {at: [0, 0], states: [focused, dazzled]}
    laxmee: bench
expect:
  states: {8-ball: [focused, dazzled]}
