name: {en: Marked for Death, es: Marcados para Morir, fr: Condamnés à mort}
number: C
max: 4
copies: 2
names: {count: 4, of: {health: 3+}}
scoring:
  - {count: frags, once-per: enemy, of: {named: true}}
bars: [reaper]
