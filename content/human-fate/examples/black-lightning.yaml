name: Black Lightning spends a success on Marked
shows: [eclypse.black-lightning, eclypse.black-lightning.switches-1, eclypse.switches-1]
home: {eclypse: [-2, 2]}
away: {8-ball: [0, 0]}
script:
  - black-lightning > 8-ball
  - roll: orange SS!, orange S, yellow !
  - roll: green blank, blue blank
  - buy switches-1
  - buy black-lightning.switches-1
  - pass
expect:
  damage: {8-ball: 2}
  states: {8-ball: [marked, dazzled]}
