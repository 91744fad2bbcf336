name: Táowù's No! cancels a No!, and the first tactic goes through
shows: [no-taowu, catch-your-breath]
home:
  characters:
    taowu: {at: [0, 0], damage: 1}
  hand: [catch-your-breath, no-taowu]
away:
  hand: ["no"]
script:
  - play catch-your-breath
  - away: play no
  - home: play no-taowu
expect:
  damage: {taowu: 0}
