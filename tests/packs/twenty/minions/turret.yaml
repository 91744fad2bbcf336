name: Turret
health: 2
defense: [black, black]
