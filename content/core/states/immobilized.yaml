name: {en: Immobilized, es: Inmovilizado, fr: Immobilisé}
icon: padlock
red:
  passive:
    - forbid: {to: spend-movement}
