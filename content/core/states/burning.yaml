name: {en: Burning, es: Ardiendo, fr: En feu}
stand-in: No source gives its roll or its damage.
stacks: true
leaves: on-turning
on-turning:
  - roll:
      dice: [orange]
      on-success:
        - damage: {who: self, amount: 1}
