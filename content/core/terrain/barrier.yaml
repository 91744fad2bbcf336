name: {en: Barrier, es: Barrera, fr: Barrière}
icon: barrier
obstacle: true
