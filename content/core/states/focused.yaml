name: {en: Focused, es: Concentrado, fr: Concentré}
icon: focus
stand-in:
  en: No source gives the die’s colour.
  es: Ninguna fuente da el color del dado.
  fr: Aucune source ne donne la couleur du dé.
red:
  triggers:
    - when: before-my-roll
      may:
        - pay: {state: focused}
        - add: {dice: [yellow]}
