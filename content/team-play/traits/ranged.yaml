name: {en: Ranged, es: Tirador, fr: Tireur}
reach: 6+
