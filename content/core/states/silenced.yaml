name: {en: Silenced, es: Silenciado, fr: Silence}
red:
  passive:
    - silence: {except: move}
