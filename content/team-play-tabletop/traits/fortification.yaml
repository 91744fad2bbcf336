name: {en: Fortification, es: Fortificación, fr: Fortification}
