format: 1
id: smoke-and-mirrors
name: Smoke & Mirrors
version: 1.0.0
requires: [core]
colour: "#4A4460"
