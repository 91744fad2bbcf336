name: A special adds a red Burning token, which waits for the next activation
shows: [burning]
home:
  maximus: {at: [0, 0], states: [burning]}
play: [maximus, maximus]
script:
  - end
  - roll: orange SS!
  - expect: {damage: {maximus: 2}, states: {maximus: [{state: burning, side: red}]}}
  - end
  - roll: orange S
expect:
  damage: {maximus: 3}
  states: {maximus: []}
