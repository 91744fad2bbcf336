name: {en: Red, es: Rojo, fr: Rouge}
letter: R
colour: "#D62839"
faces:
  - [critical-success]
  - [success, special]
  - [success, special]
  - [success]
  - [success, success, special]
  - []
