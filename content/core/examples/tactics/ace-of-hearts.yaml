name: Ace of Hearts takes a tactic back from the discards
shows: [ace-of-hearts]
home:
  characters: {8-ball: [0, 0]}
  hand: [ace-of-hearts]
  discards: [dodge, focus]
script:
  - play ace-of-hearts
  - options: [dodge, focus]  # it isn't discarded itself until it has applied
  - focus
expect:
  home: {hand: [focus], discards: [dodge, ace-of-hearts]}
