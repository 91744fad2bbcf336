# Labels on cards and on their sheets.
card-initiative: Iniciativa
card-speed: Velocidad
card-energy: Energía
card-defense: Defensa
card-brawn: Fortaleza
card-agility: Agilidad
card-standard: General
card-minion: Esbirro
card-primary: Primaria
card-secondary: Secundaria
card-stratagem: Estratagema
card-command-points: PM
card-form-hexadome: HexaDome
card-form-tabletop: Miniaturas
card-front: Anverso
card-reverse: Reverso
card-stand-in: Provisional
card-unscripted: Sin probar
card-artist: "Ilustración: {artist}"
card-deck-character: personajes
card-deck-minion: esbirros
card-deck-tactic: tácticas
card-deck-initiative: cartas de iniciativa
card-deck-objective: misiones primarias y secundarias
card-deck-stratagem: estratagemas
card-ruler: 50 mm · Imprime a tamaño real (100 %)
card-calibration-front: "Calibración: anverso"
card-calibration-back: "Calibración: reverso"
card-calibration-step-1: Imprime estas dos páginas en una hoja, a tamaño real, igual que imprimirás las cartas.
card-calibration-step-2: Mira la hoja al trasluz, con esta cara hacia ti.
card-calibration-step-3: Busca la marca X y la marca Y que mejor coincidan con una marca del anverso.
card-calibration-step-4: "Vuelve a generar las cartas con sus números: --back-offset=X,Y"
