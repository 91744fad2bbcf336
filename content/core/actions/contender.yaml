name: Contender
attack: true
cost: 3
dice: [orange]
range: 1-8
