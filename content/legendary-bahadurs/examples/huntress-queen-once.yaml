name: Two switches of one action add 1 in all
home:
  characters: {koorie: [-3, 3]}
  hand: [huntress-queen]
away: {8-ball: [0, 0]}
script:
  - boomerang > play huntress-queen
  - roll: red blank, blue blank, yellow blank, yellow blank
  - roll: green blank, blue blank
  - bounce > 8-ball
  - roll: orange SD!, yellow D!
  - buy bounce.switches-1 > buy bounce.switches-1 > pass
expect:
  damage: {8-ball: 3}
