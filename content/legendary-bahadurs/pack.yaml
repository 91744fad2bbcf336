format: 1
id: legendary-bahadurs
name: Legendary Bahadurs
version: 1.0.0
requires: [core]
colour: "#7A3B2E"
