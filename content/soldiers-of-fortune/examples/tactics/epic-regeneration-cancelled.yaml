name: Epic Regeneration is cancelled, and he falls
shows: ["no"]
home:
  characters: {8-ball: [0, 0]}
  hand: ["no"]
away:
  characters:
    massacre: {at: [1, 0], damage: 3}
  hand: [epic-regeneration]
script:
  - eat-my-fa-jing > massacre
  - roll: orange S, blue blank
  - roll: green blank, black blank
  - away: play epic-regeneration
  - home: play no
expect:
  at: {massacre: infirmary}
  home: {frags: 1}
