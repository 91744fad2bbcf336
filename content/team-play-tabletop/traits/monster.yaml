name: {en: Monster, es: Monstruo, fr: Monstre}
