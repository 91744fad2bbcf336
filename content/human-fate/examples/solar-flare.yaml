name: Solar Flare can be played although the roll fragged Prysm
shows: [solar-flare]
home: {parvati: [-2, 2]}
away:
  characters: {prysm: {at: [0, 0], damage: 3}}
  hand: [solar-flare]
script:
  - contender
  - roll: orange S
  - roll: green blank, yellow blank, yellow blank
  - play solar-flare
expect:
  at: {prysm: infirmary}
  damage: {parvati: 2}
