name: Fashionably Late sends the revealed card to the end, and the next is compared
shows: [fashionably-late]
home:
  characters: {tinker: [0, 0], croupier: [1, 0], diva: [2, 0]}
  hand: [fashionably-late]
away: {selene: [-3, 3]}
play: turn
script:
  - play fashionably-late
  - home: me  # the Croupier's 6 against 5, where Tinker had 4
expect:
  active: croupier
  home: {order: [croupier, diva, tinker]}
