name: {en: Immobilized, es: Inmovilizado, fr: Immobilisé}
stand-in:
  en: No source gives its rule.
  es: Ninguna fuente da su regla.
  fr: Aucune source ne donne sa règle.
red:
  passive:
    - forbid: {to: spend-movement}
