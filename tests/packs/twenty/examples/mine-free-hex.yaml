name: A Mine goes only on a free hex
home: {tinker: [0, 0]}
away: {parvati: [1, 0]}
script:
  - contender > parvati
  - roll: orange SD!
  - roll: green D, blue blank
  - buy switches-1
  - options: ["1,-1", "0,-1", "-1,0", "-1,1", "0,1"]
  - 1,-1
expect:
  terrain: {mine: [[1, -1]]}
