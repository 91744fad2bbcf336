name: {en: Stunned, es: Aturdido, fr: Étourdi}
icon: spiral
red:
  triggers:
    - when: after-my-critical-blocks
      do:
        - cancel: {who: self, symbol: [success, block, special], chosen-by: rival}
