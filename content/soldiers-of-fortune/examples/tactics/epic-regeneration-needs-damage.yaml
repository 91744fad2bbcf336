name: Epic Regeneration answers neither a blocked attack nor an ally's damage
home: {8-ball: [0, 0]}
away:
  characters:
    massacre: {at: [1, 0], damage: 3}
    parvati: [-1, 1]
  hand: [epic-regeneration]
script:
  - eat-my-fa-jing > massacre
  - roll: orange S, blue blank
  - roll: green D, black blank
  - eat-my-fa-jing > parvati
  - roll: orange S, blue blank
  - roll: green blank, blue blank
expect:
  damage: {massacre: 3, parvati: 1}
  away: {hand: [epic-regeneration]}
