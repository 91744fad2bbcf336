name: A heckled enemy that can no longer pay for an attack may end
home:
  characters: {diva: [0, 0]}
  hand: [heckle]
away: {parvati: [1, 0]}
play: [diva, parvati]
script:
  - play heckle > end
  - move > move
  - offered: [end]
expect:
  action-points: 1
