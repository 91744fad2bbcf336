name: Epic Regeneration saves him from the infirmary
shows: [epic-regeneration]
home: {8-ball: [0, 0]}
away:
  characters:
    massacre: {at: [1, 0], damage: 3, states: [dazzled]}
  hand: [epic-regeneration]
script:
  - eat-my-fa-jing > massacre
  - roll: orange S, blue S
  - roll: green blank, black blank
  - away: play epic-regeneration     # 5 damage against health 4
expect:
  at: {massacre: [1, 0]}
  damage: {massacre: 0}
  states: {massacre: [dazzled]}
  home: {frags: 0}
