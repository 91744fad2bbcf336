# The page that `hexadome share` writes.

share-requires: Se juega con
share-download: {pdf: Descargar el PDF para imprimir, else: Descargar el pack para hexadome}
share-contents: Cartas y reglas
share-search: Buscar en nombres y reglas
share-nothing: Ninguna carta tiene todas esas palabras.
share-playtest: Pruebas de juego
share-wins: "Su equipo ganó el {percent}~% de {games} partidas."
share-bots: Estas partidas las jugaron bots. Las personas juegan de otro modo, así que toma los veredictos como pistas.
share-credits: Créditos
