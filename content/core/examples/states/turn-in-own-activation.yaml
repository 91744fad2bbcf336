name: Tokens turn at the end of their holder's activation, and not in Recovery
home:
  8-ball: {at: [0, 0], states: [dazzled, {state: immobilized, side: blue}]}
  gata: {at: [1, 0], states: [dazzled]}
play: [8-ball, recovery]
script:
  - end
expect:
  states: {8-ball: [{state: dazzled, side: blue}], gata: [dazzled]}
