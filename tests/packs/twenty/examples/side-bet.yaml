name: Side Bet scores when the named enemy is in the infirmary
shows: [side-bet]
home:
  characters: {croupier: [-3, 3]}
  hand: [side-bet]
away:
  characters:
    parvati: {at: [-4, 4], damage: 2}
  deck: [relay, encore, heckle]
play: round
script:
  - play side-bet
  - home: me
  - contender > parvati
  - roll: orange S
  - roll: green blank, blue blank
  - end
  - away: "1"  # someone scored, so the zone moves
expect:
  home: {points: 1}
  away: {hand: 1}  # from Recovery
