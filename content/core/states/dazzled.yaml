name: {en: Dazzled, es: Cegado, fr: Aveuglé}
red:
  passive:
    - limit-sight: {beyond: 1}
