name: {en: Psyker, es: Psíquico, fr: Psyker}
