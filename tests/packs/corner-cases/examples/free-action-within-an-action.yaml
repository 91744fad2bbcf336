name: What lasts for an action reaches a free action that follows it there
shows: [goad]
home: {characters: {8-ball: [0, 0]}, hand: [goad]}
away: {hexx3r: [1, 0]}
script:
  - move > play goad
  - roll: orange blank
  - roll: green blank, blue blank
expect:
  damage: {hexx3r: 1}
