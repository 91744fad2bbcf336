name: {en: Fast, es: Veloz, fr: Rapide}
speed: 5+
