name: {en: Tactical Coordination, es: Coordinación Táctica, fr: Coordination tactique}
number: S1
cost: 1
copies: 2
borrows: true
