name: Reset removes every state, on either side
shows: [parvati.reset]
home:
  parvati: [0, 0]
  8-ball: {at: [-3, 3], states: [dazzled, poisoned, {state: minus-2-speed, side: blue}]}
script:
  - reset > 8-ball
  - roll: orange S, yellow blank
  - apply
expect:
  states: {8-ball: []}
  action-points: 3
