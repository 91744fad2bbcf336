name: {en: Character, es: Personaje, fr: Personnage}
