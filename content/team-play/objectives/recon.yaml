name: {en: Recon, es: Reconocimiento, fr: Reconnaissance}
number: J
starred: true
max: 4
copies: 2
scoring:
  - {when: my-turn-ends, count: quarters, at-least: 4, partner-too: true}
