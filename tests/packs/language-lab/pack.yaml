format: 1
id: language-lab
name: Language Lab
requires: [core]
