format: 1
id: team-play
name: {en: Team Play, es: Juego en Equipo, fr: Jeu en équipe}
version: 1.0.0
requires: [core]
colour: "#1F6F6B"
description:
  en: Two against two on the HexaDome. This is our own adaptation of a mission pack for a tabletop wargame.
  es: Dos contra dos en el HexaDome. Es una adaptación nuestra de unas misiones para un juego de miniaturas.
  fr: Deux contre deux dans l’HexaDome. C’est notre propre adaptation de missions pour un jeu de figurines.
