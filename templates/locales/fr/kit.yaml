# The checklist of `hexadome kit`. See ../en/kit.yaml.

doc-kit: Kit de partie
kit-checklist: Liste
kit-printing: "Feuilles en tout~: {count}. Imprimez en taille réelle, jamais «~ajusté à la page~». {@kit-printing-sides}"
kit-printing-sides:
  long: Imprimez tout le fichier en recto verso, retourné sur le bord long. Ce qui n’a qu’un recto a un verso blanc.
  short: Imprimez tout le fichier en recto verso, retourné sur le bord court. Ce qui n’a qu’un recto a un verso blanc.
  else: Imprimez tout le fichier en recto seul.
kit-pages: Pages
kit-sheets: Feuilles
kit-sides: Impression
kit-sided: {both: Recto verso, else: Recto}
kit-player: "Équipe {side}<, joueur {seat}>~: {team}"
kit-shared-cards: Cartes communes
kit-part-rules:
  term: Scénario et règles
  else: Gardez-les près du plateau.
kit-part-score:
  term: Feuille de score
  else: Imprimez-en une par partie.
kit-part-cards:
  term: Cartes
  else: "Cartes~: {count}. {@kit-cutting}{@kit-sharing}"
kit-cutting: {fold: "Pliez et collez, puis coupez.", else: "Coupez d’abord sur les tirets, s’il y en a."}
kit-sharing: {shares: " Une feuille partagée nomme ses propriétaires dans l’ordre.", else: ""}
kit-part-tokens:
  term: Marqueurs et figurines
  else: Sur papier épais. Les feuilles disent comment les plier.
kit-part-panel:
  term: Panneaux de contrôle
  else: Un par équipe.
kit-part-dice:
  term: Autocollants pour dés
  else: Sur papier autocollant.
kit-part-board:
  term: Plateau
  else: La première page montre comment assembler les feuilles.
kit-teams: Équipes
kit-first-hand: "Chacun mélange ses Tactiques et en pioche {opening-hand}. Une seule fois, vous pouvez remélanger cette main et en piocher une autre."
kit-bring: À apporter
kit-bring-board: "Le plateau {board}. Pour l’imprimer~: --add board"
kit-bring-dice:
  blank: "Des dés vierges de 16~mm pour les autocollants~: {count} pour chacun de {dice}."
  else: "Des dés~: {count} de chacun de {dice}. Pour imprimer des autocollants~: --add dice"
kit-bring-panels: "Un panneau de contrôle par équipe, ou la place d’une rangée de cartes. Pour les imprimer~: --add panel"
kit-bring-plain-dice: "Des dés numérotés, avec ce nombre de faces~: {sides}."
kit-bring-sleeves: Des protège-cartes opaques et des cartes en trop, pour que les Tactiques et les cartes d’Initiative aient le même dos.
kit-bring-tools: Des ciseaux, de la colle et un crayon.
kit-from-boxes: "Dans vos boîtes~:"
kit-mission-tokens: Les balises et les Marqueurs de la mission
kit-roll-again: Relancez
