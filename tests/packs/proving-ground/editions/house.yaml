extends: core/revised
name: House rules
states-turn-in-recovery: true
dice-per-colour: 1
