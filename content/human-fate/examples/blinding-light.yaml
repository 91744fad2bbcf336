name: Blinding Light takes a Taunted roller's successes
shows: [blinding-light]
home:
  characters: {parvati: {at: [-2, 2], states: [{state: taunted, by: 8-ball}]}}
away:
  characters: {8-ball: [0, 0]}
  hand: [blinding-light]
script:
  - submachine-guns-akimbo
  - roll: orange S, orange S, yellow blank
  - roll: green blank, blue blank
  - play blinding-light
expect:
  damage: {8-ball: 0}
