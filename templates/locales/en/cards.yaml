# Labels on cards and on their sheets.
card-initiative: Initiative
card-speed: Speed
card-energy: Energy
card-defense: Defense
card-brawn: Brawn
card-agility: Agility
card-standard: Standard
card-minion: Minion
card-primary: Primary
card-secondary: Secondary
card-stratagem: Stratagem
card-command-points: CP
card-form-hexadome: HexaDome
card-form-tabletop: Tabletop
card-front: Front
card-reverse: Reverse
card-stand-in: Stand-in
card-unscripted: Untested
card-artist: "Art: {artist}"
card-deck-character: characters
card-deck-minion: minions
card-deck-tactic: tactics
card-deck-initiative: initiative cards
card-deck-objective: objectives
card-deck-stratagem: stratagems
card-ruler: 50 mm · Print at actual size (100%)
card-calibration-front: "Calibration: front"
card-calibration-back: "Calibration: back"
card-calibration-step-1: Print these two pages on one sheet, at actual size, just as you will print the cards.
card-calibration-step-2: Hold the sheet up to a light, with this side facing you.
card-calibration-step-3: Find the X mark and the Y mark that best line up with a mark on the front.
card-calibration-step-4: "Build again with their numbers: --back-offset=X,Y"
