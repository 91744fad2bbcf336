name: {en: Smoke, es: Humo, fr: Fumée}
icon: cloud
stand-in:
  en: No source says how long it lasts.
  es: Ninguna fuente dice cuánto dura.
  fr: Aucune source ne dit combien de temps elle dure.
stops-sight: true
fades: true
occupant:
  passive:
    - limit-sight: {beyond: 1}
    - forbid: {to: deal-damage, roll: defense, against: {all: enemies, range: 2+, needs-sight: false}}
