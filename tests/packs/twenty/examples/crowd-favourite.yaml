name: The unhurt Diva outnumbers one enemy
shows: [diva.crowd-favourite]
home: {diva: [0, 0]}
away: {parvati: [1, 0]}
play: objectives
script:
  - stop
expect:
  home: {points: 2}
  away: {points: 0}
