name: {en: Orange, es: Naranja, fr: Orange}
letter: {en: O, es: "N", fr: O}
colour: "#F77F00"
faces:
  - [success, success, special]
  - [success]
  - [success, block]
  - [success, block, special]
  - [block]
  - []
