name: {en: Burning, es: Ardiendo, fr: En feu}
icon: flame
stand-in:
  en: No source gives the die’s colour, or the symbol that spreads it.
  es: Ninguna fuente da el color del dado, ni el símbolo que lo propaga.
  fr: Aucune source ne donne la couleur du dé, ni le symbole qui le propage.
stacks: true
leaves: on-turning
on-turning:
  - tally:
      dice: [orange]
      per-success:
        - damage: {who: self, amount: 1}
      per-special:
        - impose: {state: burning, who: self}
