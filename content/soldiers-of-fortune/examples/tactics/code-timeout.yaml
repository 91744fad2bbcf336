name: "Code: <Timeout> returns the discards to the deck, and leaves the game"
shows: [code-timeout]
home:
  characters: {parvati: [0, 0]}
  hand: [code-timeout]
  deck: [focus]
  discards: [dodge, take-aim]
away:
  discards: [dodge]
script:
  - play code-timeout
expect:
  home: {hand: [], deck: [focus, dodge, take-aim], discards: []}
  away: {deck: [], discards: [dodge]}
