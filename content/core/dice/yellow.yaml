name: {en: Yellow, es: Amarillo, fr: Jaune}
letter: {en: "Y", es: A, fr: J}
colour: "#FFD23F"
faces:
  - [success, block, special]
  - [success, special, special]
  - [block, special]
  - [special]
  - [special]
  - []
