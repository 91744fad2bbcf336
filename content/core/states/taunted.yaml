name: {en: Taunted, es: Provocado, fr: Provoqué}
red:
  passive:
    - limit-targets: {action: attacks, to: imposer}
