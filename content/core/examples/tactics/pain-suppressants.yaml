name: Pain Suppressants turn damage into Poisoned tokens, whose own damage still lands
shows: [pain-suppressants, poisoned]
home:
  characters: {gata: [0, 0]}
  hand: [pain-suppressants]
away: {8-ball: [-2, 2]}
script:
  - play pain-suppressants
  - contender > 8-ball
  - roll: orange blank
  - roll: green blank, blue S
  - expect: {damage: {gata: 0}, states: {gata: [poisoned]}}
  - end
expect:
  damage: {gata: 1}
  states: {gata: []}
