name: {en: −2 Speed, es: −2 Velocidad, fr: −2 Rapidité}
stand-in: No source gives its blue side.
red:
  passive:
    - modify: {attribute: speed, by: -2}
blue:
  passive:
    - modify: {attribute: speed, by: -1}
