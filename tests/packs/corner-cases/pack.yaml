format: 1
id: corner-cases
name: Corner Cases
requires: [core]
