name: Hallucinations places him next to an Immobilized character, at the price of its success
shows: [taowu.hallucinations.switches-1]
home: {taowu: [0, 0]}
away:
  characters:
    8-ball: {at: [0, 3], states: [immobilized]}      # behind a blocked hex
    parvati: [1, -1]
script:
  - hallucinations
  - roll: blue SD!, blue blank
  - buy hallucinations.switches-1
  - options: ["1,2", "1,3", "0,4", "-1,4"]           # 0,2 and -1,3 are blocked
  - 0,4
expect:
  at: {taowu: [0, 4]}
  terrain: {smoke: []}
