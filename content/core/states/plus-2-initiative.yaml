name: {en: +2 Initiative, es: +2 Iniciativa, fr: +2 Initiative}
icon: rise
red:
  passive:
    - modify: {attribute: initiative, by: 2}
blue:
  passive:
    - modify: {attribute: initiative, by: 1}
