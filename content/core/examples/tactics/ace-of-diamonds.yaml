name: Ace of Diamonds adds an orange die and a yellow one
shows: [ace-of-diamonds]
home:
  characters: {maximus: [0, 0]}
  hand: [ace-of-diamonds]
away: {8-ball: [-2, 2]}
script:
  - contender > 8-ball > play ace-of-diamonds
  - roll: orange S, orange S, yellow S!!
  - roll: green blank, blue blank
expect:
  damage: {8-ball: 3}
