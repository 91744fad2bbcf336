name: Nobody enters in the centre while it is the scoring zone
home: {8-ball: bench}
script:
  - not-offered: ["0,0", "1,0", "0,1", "-1,1", "-1,0", "0,-1", "1,-1"]
  - 7,0
expect:
  at: {8-ball: [7, 0]}
