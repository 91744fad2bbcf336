name: {en: Biker, es: Moto, fr: Motard}
