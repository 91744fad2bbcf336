name: {en: Tough, es: Resistente, fr: Robuste}
health: 5+
