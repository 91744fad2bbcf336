name: {en: Melee, es: Luchador, fr: Bagarreur}
reach: 1-2
