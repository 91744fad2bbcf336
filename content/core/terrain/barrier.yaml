name: {en: Barrier, es: Barrera, fr: Barrière}
obstacle: true
