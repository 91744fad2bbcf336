errata-title: "Changements dans {pack}"
errata-versions: "De la version {old} à la version {new}."
errata-same-version: "Les cartes ont changé, mais les deux versions portent le numéro {version}. Augmentez la version dans pack.yaml."
errata-replaces: Cartes publiées qu’il remplace
errata-published: Version publiée
errata-none: Rien n’a changé pour les joueurs.
errata-entry: "{label}~: {value}"
errata-added: Nouveauté
errata-removed: Retrait
errata-was: Avant
errata-now: Désormais
errata-nothing: (rien)
errata-affects: Cela concerne aussi
errata-other-languages: Des textes ont aussi changé en
errata-examples: Exemples de règles modifiés
errata-picture: L’illustration a changé.
errata-as-printed: Tel qu’imprimé
errata-as-played: Tel que joué
errata-field-name: Nom
errata-field-number: Numéro
errata-field-health: Santé
errata-field-switches: Switches
errata-field-cost: Coût
errata-field-dice: Dés
errata-field-range: Portée
errata-field-type: Type
errata-field-when: Quand la jouer
errata-field-effect: Effet
errata-field-character: Personnage
errata-field-characters: Personnages
errata-field-copies: Exemplaires
errata-field-flavor: Texte d’ambiance
errata-field-colour: Couleur
errata-field-terrain: Terrain
errata-field-board: Plateau
errata-field-blocked: Cases bloquées
errata-field-faces: Faces
errata-field-radius: Rayon
errata-field-zones: Zones
errata-field-letter: Lettre
errata-field-partner: Partenaire
errata-field-mission: Mission
errata-field-markers: Balises
errata-field-attacks: Attaques
errata-field-actions: Actions
errata-field-skills: Compétences Automatiques
errata-field-author: Auteur
errata-field-description: Description
