name: ¡Es hora de armar el bonche! opens ¡Tangana! to enemies with any state
shows: [es-hora-de-armar-el-bonche, massacre.tangana]
home:
  characters:
    massacre: [0, 0]
    lunah: {at: [0, -2], states: [dazzled]}          # an ally
  hand: [es-hora-de-armar-el-bonche]
away:
  characters:
    8-ball: {at: [-3, 3], states: [{state: minus-2-speed, side: blue}]}
    parvati: [1, 0]                                  # no state
    gata: {at: [0, 6], states: [dazzled]}            # out of range
script:
  - not-offered: [tangana]
  - play es-hora-de-armar-el-bonche
  - tangana
  - options: [8-ball]
  - 8-ball > -2,2
expect:
  at: {massacre: [-2, 2]}
  action-points: 3
