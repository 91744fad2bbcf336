name: {en: Orange team, es: Equipo Naranja, fr: Équipe orange}
characters:
  8-ball: [block-8-ball, barrel-through]
  gata: [swerve, go-all-out]
  wild-bill: [ace-of-hearts, ace-of-diamonds]
  mushashi: [tsuchi-do, mizu-do]
