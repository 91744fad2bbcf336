name: A minion is an ally, gives cover and can be displaced
shows: [maximus.get-behind-me]
home: {hexx3r: [0, 0]}
away:
  characters: {maximus: [-3, 3]}
  minions: {drone: [[-3, 2]]}
script:
  - expect:
      sight: [{from: hexx3r, to: maximus, cover: true}]
  - vade-retro > drone
  - roll: yellow S!!, yellow blank, yellow blank
  - apply > -2,2
  - contender > drone
  - away: pass  # Implacable
  - roll: orange S
  - roll: black blank
  - away: use get-behind-me
expect:
  damage: {drone: 0, maximus: 1}
