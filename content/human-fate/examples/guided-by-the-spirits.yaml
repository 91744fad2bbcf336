name: Guided by the Spirits lets Bìxié attack through a blocked hex
shows: [guided-by-the-spirits]
home:
  characters: {bixie: [-3, 0]}
  hand: [guided-by-the-spirits]
away: {8-ball: [-1, 0]}
script:
  - not-offered: [celestial-wind]
  - play guided-by-the-spirits
  - celestial-wind > 8-ball
  - roll: orange S, blue blank, yellow blank
  - roll: green blank, blue blank
expect:
  damage: {8-ball: 1}
