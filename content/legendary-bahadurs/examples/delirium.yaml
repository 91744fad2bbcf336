name: Delirium counts both teams' Silenced, and the rival draws before the shuffle
shows: [delirium]
home:
  characters: {parvati: {at: [0, 0], states: [silenced]}}
  hand: [delirium]
away:
  characters: {8-ball: {at: bench, states: [silenced]}}
  hand: [take-aim, focus, dodge]
  deck: [vigour]
script:
  - play delirium
  - lot: 1
  - lot: 2
  - away: apply
expect:
  away: {hand: [focus, vigour], deck: [take-aim, dodge]}
