name: A heckled enemy can't end its activation before it attacks
shows: [heckle]
home:
  characters: {diva: [0, 0]}
  hand: [heckle]
away: {parvati: [1, 0]}
play: [diva, parvati]
script:
  - play heckle > end
  - not-offered: [end]
  - contender > diva
  - roll: orange blank
  - roll: green blank, blue blank
  - offered: [end]
expect:
  action-points: 2
