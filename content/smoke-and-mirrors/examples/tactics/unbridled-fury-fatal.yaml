name: Unbridled Fury takes its damage first, and a fatal price is the rival's frag
shows: [unbridled-fury]
home:
  characters:
    murtair: {at: [0, 0], damage: 4}
  hand: [unbridled-fury]
script:
  - play unbridled-fury > 1
expect:
  at: {murtair: infirmary}
  away: {frags: 1}
