name: Hallucinations places him next to smoke, and its own smoke is measured from there
shows: [taowu.hallucinations, taowu.hallucinations.switches-1]
home: {taowu: [0, 0]}
terrain:
  smoke: [[-3, 3], [0, -4]]    # the second is out of range
script:
  - hallucinations
  - roll: blue SD!, blue S
  - buy hallucinations.switches-1
  - options: ["-2,2", "-2,3", "-3,2", "-4,3", "-3,4", "-4,4"]
  - -4,4
  - apply > -6,6
expect:
  at: {taowu: [-4, 4]}
  terrain: {smoke: [[-3, 3], [0, -4], [-6, 6]]}
