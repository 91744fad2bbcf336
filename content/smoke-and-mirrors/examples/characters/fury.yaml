name: Fury wins the comparison against Wild Bill, and fades as Murtair heals
shows: [murtair.fury]
home:
  characters: {wild-bill: [-4, 4]}
away:
  characters:
    murtair: {at: [0, 0], damage: 4}
  hand: [catch-your-breath]
play: [turn]
script:
  - expect: {initiative: {murtair: 7, wild-bill: 6}}
  - away: me
  - play catch-your-breath
expect:
  active: murtair
  initiative: {murtair: 6}
