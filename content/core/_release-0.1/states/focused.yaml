name: {en: Focused, es: Concentrado, fr: Concentré}
red:
  triggers:
    - when: before-my-roll
      may:
        - pay: {state: focused}
        - add: {dice: [orange]}
