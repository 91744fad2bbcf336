name: The rival may let one switch of Paralyzing Terror through, and buy off the next
shows: [taowu.paralyzing-terror.switches-1]
home: {taowu: [0, 0]}
away:
  characters: {8-ball: [0, 3], parvati: [-4, 4]}
  hand: [nanoid-cloud]
script:
  - paralyzing-terror > 8-ball
  - roll: blue DD!, yellow !
  - buy paralyzing-terror.switches-1
  - away: pass
  - parvati
  - buy paralyzing-terror.switches-1
  - away: use paralyzing-terror
expect:
  states: {8-ball: [], parvati: [immobilized]}
  away: {hand: []}
