name: {en: Kingslayer, es: Matarreyes, fr: Régicide}
number: B
form: tabletop
max: 4
copies: 2
names: {count: 1, of: {with: [character]}}
scoring:
  - {count: damage, per: 2, of: {named: true, without: [monster, vehicle]}}
  - {count: damage, per: 4, of: {named: true, with: [monster, vehicle]}}
  - {count: frags, once-per: game, of: {named: true, captain: true}}
