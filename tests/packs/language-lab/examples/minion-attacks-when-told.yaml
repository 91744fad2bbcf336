name: A minion makes the attack on its card, from its own hex
shows: [tinker.open-fire, turret.sting]
home:
  characters: {tinker: [-6, 6]}
  minions: {turret: [[-2, 2]]}
away: {8-ball: [0, 0]}
script:
  - open-fire
  - roll: orange S
  - roll: green blank, blue S
expect:
  damage: {8-ball: 1, turret: 1}
