name: {en: Quick, es: Ágil, fr: Vif}
initiative: 6+
