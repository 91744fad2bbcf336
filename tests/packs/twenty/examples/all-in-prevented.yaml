name: All In costs a tactic when its damage is prevented
home:
  characters: {croupier: [0, 0]}
  hand: [relay]
away:
  characters: {gata: [2, 0]}
  hand: [pain-suppressants]
play: [gata, croupier]
script:
  - play pain-suppressants > end
  - all-in > gata
  - roll: orange S, orange blank, yellow blank
  - roll: blue blank, black blank
  - lot: 1
expect:
  damage: {gata: 0}
  home: {hand: 0, discards: 1}
