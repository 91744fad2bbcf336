name: Valkyrie’s Cry finishes a damaged target that she sees
shows: [valkyries-cry]
home:
  characters: {valkyrie: [0, 0]}
  hand: [valkyries-cry]
away:
  characters:
    parvati: {at: [-5, 5], damage: 1}
    8-ball: {at: [5, 0], damage: 1}    # out of sight
    gata: [1, -1]                      # not damaged
script:
  - play valkyries-cry
  - options: [parvati]
expect:
  at: {parvati: infirmary}     # 1 + 2 against health 3
  home: {frags: 1}
