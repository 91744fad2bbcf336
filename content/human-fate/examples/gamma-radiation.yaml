name: Prysm cancels a success and taunts another enemy
shows: [prysm.gamma-radiation, prysm.switches-1, prysm.switches-2]
home: {prysm: [-1, 1]}
away: {8-ball: [0, 0], parvati: [-4, 4]}
script:
  - gamma-radiation > 8-ball
  - roll: orange SS!, blue SD!, yellow !
  - roll: green blank, blue S
  - buy switches-1
  - buy switches-2 > parvati
expect:
  damage: {8-ball: 3, prysm: 0}
  states: {parvati: [taunted]}
