# The checklist of `hexadome kit`. See ../en/kit.yaml.

doc-kit: Kit de partida
kit-checklist: Lista
kit-printing: "Hojas en total: {count}. Imprime a tamaño real, nunca «ajustar a la página». {@kit-printing-sides}"
kit-printing-sides:
  long: Imprime todo el archivo a doble cara, girando por el borde largo. Lo que va a una cara lleva el dorso en blanco.
  short: Imprime todo el archivo a doble cara, girando por el borde corto. Lo que va a una cara lleva el dorso en blanco.
  else: Imprime todo el archivo a una cara.
kit-pages: Páginas
kit-sheets: Hojas
kit-sides: Impresión
kit-sided: {both: Doble cara, else: Una cara}
kit-player: "Equipo {side}<, jugador {seat}>: {team}"
kit-shared-cards: Cartas comunes
kit-part-rules:
  term: Escenario y reglas
  else: Déjalas junto al tablero.
kit-part-score:
  term: Hoja de puntuación
  else: Imprime una para cada partida.
kit-part-cards:
  term: Cartas
  else: "Cartas: {count}. {@kit-cutting}{@kit-sharing}"
kit-cutting: {fold: "Dobla y pega; luego corta.", else: "Corta primero por los trazos, si los hay."}
kit-sharing: {shares: " Una hoja compartida nombra a sus dueños por orden.", else: ""}
kit-part-tokens:
  term: Fichas y figuras
  else: En papel grueso. Las hojas explican cómo doblarlas.
kit-part-panel:
  term: Paneles de Control
  else: Uno para cada equipo.
kit-part-dice:
  term: Adhesivos para dados
  else: En papel adhesivo.
kit-part-board:
  term: Tablero
  else: La primera página muestra cómo unir las hojas.
kit-teams: Equipos
kit-first-hand: "Cada jugador baraja sus Tácticas y roba {opening-hand}. Una sola vez, puedes devolver esa mano, barajar y robar otra."
kit-bring: Qué traer
kit-bring-board: "El tablero {board}. Para imprimirlo: --add board"
kit-bring-dice:
  blank: "Dados lisos de 16~mm para los adhesivos: {count} por cada uno de {dice}."
  else: "Dados: {count} de cada uno de {dice}. Para imprimir adhesivos: --add dice"
kit-bring-panels: "Un Panel de Control por equipo, o sitio para una fila de cartas. Para imprimirlos: --add panel"
kit-bring-plain-dice: "Dados numéricos con estas caras: {sides}."
kit-bring-sleeves: Fundas opacas y cartas de sobra, para que las Tácticas y las cartas de Iniciativa no se distingan por detrás.
kit-bring-tools: Tijeras, pegamento y un lápiz.
kit-from-boxes: "De tus cajas:"
kit-mission-tokens: Los marcadores y las fichas de la misión
kit-roll-again: Vuelve a tirar
