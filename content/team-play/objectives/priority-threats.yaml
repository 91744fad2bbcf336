name: {en: Priority Threats, es: Priorizar Amenazas, fr: Menaces prioritaires}
number: G
max: 4
copies: 2
names: {count: 4, traits: [fast, quick, tough, ranged, melee, support]}
scoring:
  - {count: frags, once-per: enemy, of: {named: true}}
