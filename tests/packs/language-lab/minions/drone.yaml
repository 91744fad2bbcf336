name: Drone
health: 2
defense: [black]
