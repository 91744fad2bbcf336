name: i-Khol cancels a success of a near attacker
shows: [final-boss.i-khol]
home: {parvati: [-2, 2]}
away: {final-boss: [0, 0]}
script:
  - submachine-guns-akimbo
  - roll: orange S, orange S, yellow blank
  - roll: green blank, blue blank
expect:
  damage: {final-boss: 1}
