name: Rubble
blocked: true
