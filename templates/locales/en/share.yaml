# The page that `hexadome share` writes.

share-requires: It is played with
share-download: {pdf: Download the PDF to print, else: Download the pack for hexadome}
share-contents: Cards and rules
share-search: Search names and rules
share-nothing: No card has all of those words.
share-playtest: Playtest
share-wins: "Its side won {percent}% of {games} games."
share-bots: Bots played these games. People play differently, so take the verdicts as leads.
share-credits: Credits
