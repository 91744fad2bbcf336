name: {en: Immobilized, es: Inmovilizado, fr: Immobilisé}
red:
  passive:
    - forbid: {to: spend-movement}
