name: {en: Titanic, es: Titánico, fr: Titanesque}
