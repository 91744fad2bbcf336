extends: core/hexadome
name: Open Floor
blocked: [[0, 2], [0, -3]]
