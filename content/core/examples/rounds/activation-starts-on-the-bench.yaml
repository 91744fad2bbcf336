name: An activation starts before a benched character enters
home:
  characters: {hexx3r: bench}
  hand: [access-denied, ace-of-hearts]
  discards: [dodge]
away: {gata: [0, 7]}
script:
  - options: [pass, play ace-of-hearts]  # on the bench, no enemy is within her range
  - pass
  - 0,8
expect:
  states: {gata: []}
