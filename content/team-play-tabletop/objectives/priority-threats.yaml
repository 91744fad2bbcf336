name: {en: Priority Threats, es: Priorizar Amenazas, fr: Menaces prioritaires}
number: G
form: tabletop
max: 4
copies: 2
names: {count: 4, traits: [psyker, fly, biker, vehicle, monster, titanic]}
scoring:
  - {count: frags, once-per: enemy, of: {named: true}}
