name: {en: Fly, es: Volar, fr: Vol}
