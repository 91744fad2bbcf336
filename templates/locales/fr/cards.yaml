# Labels on cards and on their sheets.
card-initiative: Initiative
card-speed: Rapidité
card-energy: Énergie
card-defense: Défense
card-brawn: Force
card-agility: Agilité
card-standard: Standard
card-minion: Sbire
card-primary: Principal
card-secondary: Secondaire
card-stratagem: Stratagème
card-command-points: PC
card-form-hexadome: HexaDome
card-form-tabletop: Figurines
card-front: Recto
card-reverse: Verso
card-stand-in: Provisoire
card-unscripted: Non testé
card-artist: "Illustration : {artist}"
card-deck-character: personnages
card-deck-minion: sbires
card-deck-tactic: tactiques
card-deck-initiative: cartes d’initiative
card-deck-objective: objectifs
card-deck-stratagem: stratagèmes
card-ruler: 50 mm · Imprimez en taille réelle (100 %)
card-calibration-front: "Calibrage : recto"
card-calibration-back: "Calibrage : verso"
card-calibration-step-1: Imprimez ces deux pages sur une feuille, en taille réelle, comme vous imprimerez les cartes.
card-calibration-step-2: Tenez la feuille devant une lumière, cette face vers vous.
card-calibration-step-3: Cherchez le repère X et le repère Y qui coïncident le mieux avec un repère du recto.
card-calibration-step-4: "Générez à nouveau les cartes avec leurs nombres : --back-offset=X,Y"
