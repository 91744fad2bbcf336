name: Charge
cap: 4
