name: Charge of the Valkyrie cancels its block before the defender can spend it
shows: [valkyrie.charge-of-the-valkyrie]
home: {valkyrie: [-2, 2]}
away: {8-ball: [0, 0]}
script:
  # Movement points that she holds but has not spent add nothing.
  - move
  - charge-of-the-valkyrie > 8-ball
  - roll: red S
  - roll: green D!, blue blank
  # A special alone doesn't buy 8-Ball's switch, so he isn't asked.
  - home: pass
expect:
  damage: {8-ball: 1}
  at: {8-ball: [0, 0]}
