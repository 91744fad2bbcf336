name: Oberon discards for a die, draws, and searches his deck
shows: [oberon.youll-remember-when-dreaming, oberon.switches-1, oberon.im-hope]
home:
  characters: {oberon: [0, 0]}
  hand: [vigour]
  deck: [desire, despair, destiny]
script:
  - youll-remember-when-dreaming
  - use im-hope
  - roll: orange S, yellow D!, yellow blank
  - buy switches-1
  - apply > destiny
expect:
  home: {hand: [desire, destiny], deck: [despair], discards: [vigour]}
