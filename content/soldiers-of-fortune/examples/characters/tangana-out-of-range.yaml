name: ¡Tangana! can't be declared when the only Taunted target is five hexes away
home: {massacre: [0, 0]}
away:
  characters:
    8-ball: {at: [-5, 5], states: [{state: taunted, by: massacre}]}
    parvati: [1, 0]
script:
  - not-offered: [tangana]
