name: {en: Catch Your Breath, es: Coger aliento, fr: Catch Your Breath}
number: "017"
copies: 2
stand-in: No source gives its effect.
when: my-activation
do:
  - heal: {who: self, amount: 1}
