name: The tactics that name a character's activation wait for that character
home:
  characters:
    parvati: [0, 0]
    kozmo: [1, -1]
    murtair: [0, 1]
    mendoza: [-1, 1]
  hand: [gravitational-slingshot, unbridled-fury, track, hic-et-nunc, res-non-verba]
away:
  characters:
    8-ball: {at: [1, 0], damage: 1, states: [burning]}
    gata: bench
script:
  - options: [pass, move, contender, reset, medikit]
