name: A benched character may enter in the centre once the scoring zone has left it
scoring-zone: "3"
home: {8-ball: bench}
away: {gata: [0, 0]}
script:
  - offered: ["1,0", "0,1", "-1,1", "-1,0", "0,-1", "1,-1"]
  - not-offered: ["0,0", "2,-1", "-7,0"]    # taken; next to the centre; the scoring zone
  - 1,0
expect:
  at: {8-ball: [1, 0]}
