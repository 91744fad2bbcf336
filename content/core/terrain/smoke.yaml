name: {en: Smoke, es: Humo, fr: Fumée}
stand-in: No source says how long it lasts.
stops-sight: true
fades: true
occupant:
  passive:
    - limit-sight: {beyond: 1}
    - forbid: {to: deal-damage, roll: defense, against: {all: enemies, range: 2+, needs-sight: false}}
