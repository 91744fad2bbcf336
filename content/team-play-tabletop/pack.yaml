format: 1
id: team-play-tabletop
name: {en: Tabletop Team Play, es: Juego en Equipo de Miniaturas, fr: Jeu en équipe de figurines}
version: 1.0.0
colour: "#6B3F2A"
description:
  en: Two against two in a tabletop wargame, with the mission pack’s original figures.
  es: Dos contra dos en un juego de miniaturas, con las cifras originales de las misiones.
  fr: Deux contre deux dans un jeu de figurines, avec les valeurs d’origine des missions.
