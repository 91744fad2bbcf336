name: {en: Green, es: Verde, fr: Vert}
letter: {en: G, es: V, fr: V}
colour: "#2A9D4B"
faces:
  - [critical-block]
  - [block, block, special]
  - [block, special]
  - [block]
  - []
  - []
