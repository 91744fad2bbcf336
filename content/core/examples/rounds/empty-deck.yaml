name: An empty deck draws nothing
home:
  characters: {8-ball: [0, 0]}
  discards: [dodge, focus]
play: recovery
expect:
  home: {hand: 0, deck: 0, discards: 2}
