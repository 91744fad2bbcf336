name: Fairy Dust lets each Focused ally trade the token, whichever ally is active
shows: [laxmee.fairy-dust]
home:
  characters:
    parvati: [0, 0]
    8-ball: {at: [7, 0], states: [focused, dazzled, stunned]}
    gata: {at: [-2, 2], states: [focused, immobilized]}
    laxmee: {at: [-7, 0], states: [dazzled]}         # nothing to give up
script:
  - apply > stunned            # 8-Ball
  - pass                       # Gata keeps both of hers
expect:
  states: {8-ball: [dazzled], gata: [focused, immobilized], laxmee: [dazzled]}
