name: No! can cancel another No!
shows: ["no", mizu-do]
home:
  characters: {8-ball: [0, 0]}
  hand: [mizu-do, "no"]
away:
  characters: {gata: [-2, 2]}
  hand: ["no"]
script:
  - play mizu-do
  - away: play no
  - home: play no
expect:
  action-points: 6
  home: {discards: [mizu-do, "no"]}
  away: {discards: ["no"]}
