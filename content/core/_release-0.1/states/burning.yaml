name: {en: Burning, es: Ardiendo, fr: En feu}
stacks: true
leaves: on-turning
on-turning:
  - roll:
      dice: [orange]
      on-success:
        - damage: {who: self, amount: 1}
