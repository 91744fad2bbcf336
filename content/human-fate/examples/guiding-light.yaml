name: Prysm ends her activation Marked
shows: [prysm.guiding-light]
home: {prysm: [0, 0]}
script:
  - end
expect:
  states: {prysm: [marked]}
