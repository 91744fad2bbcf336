name: {en: Hidden, es: Oculto, fr: Caché}
icon: ghost
red:
  passive:
    - conceal: {beyond: 1}
    - deny-cover: {who: self}
  triggers:
    - when: after-my-dice
      roll: [combat, action]
      against: {one: enemies}
      may:
        - reroll: {amount: 1}
