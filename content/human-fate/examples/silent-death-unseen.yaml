name: Silent Death gains a die against a target that can't see her
home:
  characters: {dart: {at: [-2, 2], states: [hidden]}}
away: {8-ball: [0, 0]}
script:
  - silent-death > 8-ball
  - roll: red S, yellow blank, black blank, orange S
  - roll: green blank, blue blank
  - pass                       # Hidden's reroll
expect:
  damage: {8-ball: 2}
