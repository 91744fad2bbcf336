name: {en: Blue, es: Azul, fr: Bleu}
letter: {en: B, es: Z, fr: B}
colour: "#1E6FD9"
faces:
  - [block, block, special]
  - [success, block, special]
  - [success, block]
  - [block]
  - [success]
  - []
