name: {en: Burning, es: Ardiendo, fr: En feu}
stand-in:
  en: No source gives its roll or its damage.
  es: Ninguna fuente da su Tirada ni su Daño.
  fr: Aucune source ne donne son Jet ni ses dégâts.
stacks: true
leaves: on-turning
on-turning:
  - roll:
      dice: [orange]
      on-success:
        - damage: {who: self, amount: 1}
