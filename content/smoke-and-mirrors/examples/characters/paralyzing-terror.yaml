name: Paralyzing Terror immobilizes one target by its switch and one by its success
shows: [taowu.paralyzing-terror, taowu.paralyzing-terror.switches-1]
home: {taowu: [0, 0]}
away: {8-ball: [0, 3], parvati: [-4, 4], gata: [5, 0]}
script:
  - paralyzing-terror
  - options: [8-ball, parvati]         # 8-Ball is behind a blocked hex; Gata is too far
  - 8-ball
  - roll: blue SD!, yellow blank
  - buy paralyzing-terror.switches-1
  - options: [8-ball, parvati]         # a rival with no tactics has no say
  - parvati
  - apply
expect:
  states: {8-ball: [immobilized], parvati: [immobilized], gata: []}
  action-points: 2
