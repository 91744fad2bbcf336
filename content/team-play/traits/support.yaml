name: {en: Support, es: Apoyo, fr: Soutien}
attacks: 0
