name: {en: Kingslayer, es: Matarreyes, fr: Régicide}
number: B
max: 4
copies: 2
names: {count: 1}
scoring:
  - {count: damage, per: 2, of: {named: true, health: 1-4}}
  - {count: damage, per: 4, of: {named: true, health: 5+}}
  - {count: frags, once-per: game, of: {named: true, captain: true}}
