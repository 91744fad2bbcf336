name: {en: Marked, es: Marcado, fr: Marqué}
icon: crosshair
red:
  passive:
    - expose: {who: self}
    - deny-cover: {who: self}
  triggers:
    - when: after-any-dice
      of: {side-of: imposer, range: 2+, needs-sight: false}
      roll: [attack, action]
      against: self
      used-by: that
      may:
        - reroll: {who: that, amount: 1}
