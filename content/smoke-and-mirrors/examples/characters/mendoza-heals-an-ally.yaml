name: Mendoza's switch heals allies within five hexes, before the attack's damage lands
shows: [mendoza.switches-1]
home: {8-ball: [-1, 1]}
away:
  characters:
    mendoza: {at: [0, 0], damage: 2}
    parvati: {at: [5, 0], damage: 2}   # out of sight
    gata: {at: [6, 0], damage: 1}      # too far
script:
  - eat-my-fa-jing > mendoza
  - roll: orange SS!, blue blank
  - roll: green D!, blue blank
  - home: me
  - home: pass                 # 8-Ball doesn't displace him
  - away: buy switches-1
  - options: [mendoza, parvati]
  - mendoza
  - home: pass
expect:
  at: {mendoza: [0, 0]}
  damage: {mendoza: 2, parvati: 2}     # 2 - 1 + 1; unhealed, he would have fallen
