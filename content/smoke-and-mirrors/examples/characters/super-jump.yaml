name: Super-Jump lands on a free hex within three, over a blocked hex
shows: [murtair.super-jump]
home: {murtair: [0, 0], parvati: [1, 0]}   # an adjacent ally is no hindrance
away: {8-ball: [0, 4]}
script:
  - super-jump
  - not-offered: ["-4,4", "1,0", "0,2", "0,0"]
  - 0,3
expect:
  at: {murtair: [0, 3]}
  action-points: 3
