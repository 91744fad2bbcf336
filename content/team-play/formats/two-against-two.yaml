name: {en: Two against two, es: Dos contra dos, fr: Deux contre deux}
characters: 2
lend-characters: 1
command-points: 3
unshared: [characters, tactics, secondaries]
enter-at-home: true
