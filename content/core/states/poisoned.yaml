name: {en: Poisoned, es: Envenenado, fr: Empoisonné}
icon: skull
stacks: true
leaves: on-turning
on-turning:
  - damage: {who: self, amount: 1}
