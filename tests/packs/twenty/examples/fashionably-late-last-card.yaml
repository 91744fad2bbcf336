name: Fashionably Late isn't offered on the last card
home:
  characters: {tinker: [0, 0]}
  hand: [fashionably-late]
away: {selene: [-3, 3]}
play: turn
script:
  - away: me
expect:
  active: selene
  home: {hand: [fashionably-late]}
