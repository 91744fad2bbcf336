name: The rival buys off one switch of Paralyzing Terror, but neither a second nor its success
shows: [taowu.paralyzing-terror, taowu.paralyzing-terror.switches-1]
home: {taowu: [0, 0]}
away:
  characters: {8-ball: [0, 3], parvati: [-4, 4], gata: [1, 0]}
  hand: [nanoid-cloud, catch-your-breath]
script:
  - paralyzing-terror > 8-ball
  - roll: blue SD!, yellow D!
  - buy paralyzing-terror.switches-1
  # The rival decides before Táowù names anyone, and the symbols stay spent.
  - away: use paralyzing-terror > nanoid-cloud
  - home: buy paralyzing-terror.switches-1 > parvati
  - home: apply
expect:
  states: {8-ball: [immobilized], parvati: [immobilized], gata: []}
  away: {hand: [catch-your-breath], discards: [nanoid-cloud]}
