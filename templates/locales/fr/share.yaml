# The page that `hexadome share` writes.

share-requires: Il se joue avec
share-download: {pdf: Télécharger le PDF à imprimer, else: Télécharger le pack pour hexadome}
share-contents: Cartes et règles
share-search: Chercher dans les noms et les règles
share-nothing: Aucune carte n’a tous ces mots.
share-playtest: Parties de test
share-wins: "Son équipe a gagné {percent}~% de {games} parties."
share-bots: Ces parties ont été jouées par des bots. Les humains jouent autrement~; prenez ces verdicts comme des pistes.
share-credits: Crédits
