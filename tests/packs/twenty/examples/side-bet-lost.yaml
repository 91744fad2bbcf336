name: A lost Side Bet gives the rival a tactic
home:
  characters: {croupier: [-3, 3]}
  hand: [side-bet]
away:
  characters: {parvati: [-4, 4]}
  deck: [relay, encore, heckle]
play: round
script:
  - play side-bet
  - home: me
  - end
  - end
expect:
  home: {points: 0}
  away: {hand: 2}  # the other is from Recovery
