name: {en: Swarm, es: Enjambre, fr: Nuée}
