name: Turret
health: 2
defense: [blue]
attacks:
  sting: {name: Sting, dice: [orange], range: 1-3}
