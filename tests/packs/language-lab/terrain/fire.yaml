name: {en: Fire, es: Fuego, fr: Feu}
fades: true
occupant:
  triggers:
    - when: my-activation-ends
      do:
        - damage: {who: self, amount: 1}
