name: Night Owls
characters:
  lumen: [blackout, short-circuit]
  maximus: [block-maximus, scram]
  gata: [swerve, go-all-out]
  parvati: [nanoid-cloud, field-analysis]
