name: ¡Tangana! takes him out of a melee to a Taunted target, with no disengaging
shows: [massacre.tangana]
home: {massacre: [0, 0]}
away:
  characters:
    parvati: [1, 0]
    8-ball: {at: [-4, 4], states: [{state: taunted, by: massacre}]}
    gata: {at: [0, -2], states: [dazzled]}
script:
  - tangana
  - options: [8-ball]          # the other two are not Taunted
  - 8-ball
  - options: ["-3,3", "-4,3", "-5,4", "-5,5", "-3,4"]   # -4,5 is blocked
  - -5,5
expect:
  at: {massacre: [-5, 5]}
  action-points: 3
