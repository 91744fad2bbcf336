name: Berserker Charge trades up to 3 damage for successes
shows: [berserker-charge]
home:
  characters: {murtair: [0, 0]}
  hand: [berserker-charge]
away: {8-ball: [1, 0]}
script:
  - claw-swipe > 8-ball
  - play berserker-charge
  - not-offered: ["4"]
  - 3
  - roll: red S, orange blank
  - roll: green D, blue blank
expect:
  damage: {murtair: 3, 8-ball: 3}
