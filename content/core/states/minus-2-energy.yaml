name: {en: −2 Energy, es: −2 Energía, fr: −2 Énergie}
icon: battery
red:
  passive:
    - modify: {attribute: energy, by: -2}
blue:
  passive:
    - modify: {attribute: energy, by: -1}
