name: Smoke turns in Recovery and leaves at the next one
home: {8-ball: [0, 0]}
terrain: {smoke: [[-2, 2]]}
play: [recovery, 8-ball, recovery]
script:
  - expect: {terrain: {smoke: [[-2, 2]]}}
  - end
expect:
  terrain: {smoke: []}
