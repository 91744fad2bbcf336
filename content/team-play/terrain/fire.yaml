name: {en: Fire, es: Fuego, fr: Feu}
icon: campfire
reach: 2
occupant:
  triggers:
    - when: my-activation-ends
      do:
        - throw: {sides: 3, do: [damage: {who: self, amount: that-much}]}
