name: {en: Focused, es: Concentrado, fr: Concentré}
stand-in: No source gives the die's colour.
red:
  triggers:
    - when: before-my-roll
      may:
        - pay: {state: focused}
        - add: {dice: [orange]}
