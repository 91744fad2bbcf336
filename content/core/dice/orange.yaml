name: {en: Orange, es: Naranja, fr: Orange}
letter: {en: Or, es: "N", fr: Or}
colour: "#F77F00"
faces:
  - [success, success, special]
  - [success]
  - [success, block]
  - [success, block, special]
  - [block]
  - []
