name: ¡Es hora de armar el bonche! ends with the activation
shows: [es-hora-de-armar-el-bonche]
home:
  characters: {massacre: [0, 0]}
  hand: [es-hora-de-armar-el-bonche]
away:
  characters:
    8-ball: {at: [-3, 3], states: [dazzled]}
play: [massacre, massacre]
script:
  - play es-hora-de-armar-el-bonche
  - offered: [tangana]
  - end
  - not-offered: [tangana]
