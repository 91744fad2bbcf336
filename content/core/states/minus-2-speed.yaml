name: {en: −2 Speed, es: −2 Velocidad, fr: −2 Rapidité}
icon: snail
stand-in:
  en: No source gives its blue side.
  es: Ninguna fuente da su lado azul.
  fr: Aucune source ne donne sa face bleue.
red:
  passive:
    - modify: {attribute: speed, by: -2}
blue:
  passive:
    - modify: {attribute: speed, by: -1}
