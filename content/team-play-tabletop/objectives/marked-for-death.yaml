name: {en: Marked for Death, es: Marcados para Morir, fr: Condamnés à mort}
number: C
form: tabletop
max: 4
copies: 2
names: {count: 4, of: {power: 7+}}
scoring:
  - {count: frags, once-per: enemy, of: {named: true}}
bars: [reaper]
