extends: core/assault
name: {en: Team Assault, es: Asalto en Equipo, fr: Assaut en équipe}
format: two-against-two
