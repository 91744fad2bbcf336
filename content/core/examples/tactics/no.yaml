name: No! cancels a tactic, which is discarded all the same
shows: ["no"]
home:
  characters: {8-ball: [0, 0]}
  hand: [mizu-do]
away:
  characters: {gata: [-2, 2]}
  hand: ["no"]
script:
  - play mizu-do
  - away: play no
expect:
  action-points: 5
  home: {hand: [], discards: [mizu-do]}
  away: {hand: [], discards: ["no"]}
