name: {en: Immobilized, es: Inmovilizado, fr: Immobilisé}
stand-in: No source gives its rule.
red:
  passive:
    - forbid: {to: spend-movement}
