name: A scenario's rule beats a tactic
shows: [salvage.scrap-armour, untouchable]
scenario: salvage
home: {8-ball: [0, 0]}
away:
  characters: {hexx3r: [-2, 2]}
  hand: [untouchable]
script:
  - contender > hexx3r
  - away: play untouchable
  - roll: orange S
  - roll: black blank
expect:
  damage: {hexx3r: 1}
