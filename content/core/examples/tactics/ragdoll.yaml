name: With R@gd0ll, Vade Retro dazzles as well, and the two effects are taken together
shows: [ragdoll]
home:
  characters: {hexx3r: [0, 0]}
  hand: [ragdoll]
away: {8-ball: [-2, 2]}
script:
  - play ragdoll
  - vade-retro > 8-ball
  - roll: yellow S!!, yellow blank, yellow blank
  - apply > -3,3
expect:
  at: {8-ball: [-3, 3]}
  states: {8-ball: [dazzled]}
