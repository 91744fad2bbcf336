format: 1
id: human-fate
name: Human Fate
version: 1.0.0
requires: [core]
colour: "#2F5D62"
