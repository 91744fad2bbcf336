name: "A cancelled Code: <Timeout> goes to the discards like any tactic"
shows: ["no"]
home:
  characters: {parvati: [0, 0]}
  hand: [code-timeout]
  discards: [dodge]
away:
  hand: ["no"]
script:
  - play code-timeout
  - away: play no
expect:
  home: {deck: [], discards: [dodge, code-timeout]}
