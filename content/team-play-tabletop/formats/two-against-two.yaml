name: {en: Two against two, es: Dos contra dos, fr: Deux contre deux}
form: tabletop
lend-points: 20
lend-power: 2
unshared: [characters, relics, secondaries]
