name: A resource stops at its cap, and is counted after it is paid
shows: [tinker.wind-up, tinker.zap]
home: {tinker: [-2, 2]}
away: {8-ball: [0, 0]}
script:
  - wind-up
  - expect: {resources: {tinker: {charge: 4}}}
  - zap > 8-ball
  - not-offered: [zap]
expect:
  resources: {tinker: {charge: 1}}
  damage: {8-ball: 1}
