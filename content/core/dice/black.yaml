name: {en: Black, es: Negro, fr: Noir}
letter: {en: K, es: G, fr: "N"}
colour: "#22252A"
faces:
  - [block]
  - [block]
  - [block]
  - []
  - []
  - []
