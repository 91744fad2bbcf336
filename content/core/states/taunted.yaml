name: {en: Taunted, es: Provocado, fr: Provoqué}
icon: anger
red:
  passive:
    - limit-targets: {action: attacks, to: imposer}
