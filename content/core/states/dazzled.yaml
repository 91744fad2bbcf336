name: {en: Dazzled, es: Cegado, fr: Aveuglé}
icon: flash
red:
  passive:
    - limit-sight: {beyond: 1}
