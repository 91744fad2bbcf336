name: Refraction dazzles the Taunted, then hurts all the Dazzled
shows: [refraction]
home:
  characters:
    parvati: [-2, 2]
    8-ball: {at: [-4, 4], states: [taunted]}
    lunah: {at: [2, 0], states: [dazzled]}
away:
  characters: {prysm: {at: [0, 0], damage: 3}}
  hand: [refraction]
script:
  - contender
  - roll: orange S
  - roll: green blank, yellow blank, yellow blank
  - play refraction
expect:
  damage: {8-ball: 1, lunah: 1, parvati: 0}
  states: {8-ball: [taunted, dazzled]}
