name: Spot an Opening has the defender reroll the dice that the attacker picks
shows: [spot-an-opening]
home:
  characters: {hexx3r: [0, 0]}
  hand: [spot-an-opening]
away: {8-ball: [-2, 2]}
script:
  - contender > 8-ball
  - roll: orange S
  - roll: green CD, blue blank
  - home: play spot-an-opening > green CD > pass
  - roll: green blank
expect:
  damage: {8-ball: 1}
