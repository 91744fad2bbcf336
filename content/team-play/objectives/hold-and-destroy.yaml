name: {en: Hold and Destroy, es: Controlar y Destruir, fr: Tenir et détruire}
number: P
primary: true
copies: 2
scoring:
  - {when: my-turn-ends, count: markers}
  - {when: my-turn-ends, count: frags}
  - {when: round-ends, count: markers, is: more}
  - {when: round-ends, count: frags, is: more}
