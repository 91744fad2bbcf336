name: {en: Orange pair, es: Pareja Naranja, fr: Duo orange}
format: two-against-two
characters:
  8-ball: [block-8-ball, barrel-through]
  wild-bill: [ace-of-hearts, ace-of-diamonds]
partner:
  characters:
    gata: [swerve, go-all-out]
    mushashi: [tsuchi-do, mizu-do]
