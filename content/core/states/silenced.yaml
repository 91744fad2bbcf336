name: {en: Silenced, es: Silenciado, fr: Silence}
icon: mute
red:
  passive:
    - silence: {except: move}
