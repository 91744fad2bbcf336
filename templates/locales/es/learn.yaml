# learn-to-play.pdf. See ../en/learn.yaml.

doc-learn-to-play: Aprende a jugar
learn-welcome: >-
  Dos jugadores dirigen sendos equipos de {team-size} luchadores en una arena. Se gana con puntos, y
  se anota estando en la Zona de Anotación al acabar una Ronda. Los ataques, los empujones y las
  tretas sirven para llegar allí y dejar fuera al rival.
learn-how: >-
  Este cuaderno juega por vosotros la primera Ronda. Preparad la mesa como muestra, haced cada jugada
  que cuenta y poned los dados en las caras que indica. Cada regla se explica cuando hace falta. Desde
  la Ronda~2, la partida es vuestra.
learn-components: Con qué se juega
doc-learn-part-board:
  term: El tablero
  else: está hecho de casillas. Las oscuras están bloqueadas, y una Barrera también llena la suya. Una zona son siete.
doc-learn-part-characters:
  term: Un Personaje
  else: es una figura en el tablero y una carta grande, boca arriba ante su jugador.
doc-learn-part-initiative:
  term: Las cartas de Iniciativa
  else: son las pequeñas, una por Personaje. Con ellas decides en secreto quién actúa y cuándo.
doc-learn-part-tactics:
  term: Las Tácticas
  else: son las cartas de tu Mazo y tu mano. Cada una dice cuándo se juega y qué hace.
doc-learn-part-panels:
  term: Un Panel de Control
  else: guarda tus cartas de Iniciativa, tus puntos y Frags, y los Personajes que no están en el tablero.
doc-learn-part-counters:
  term: Los contadores
  else: marcan el Daño sobre la carta de un Personaje, los puntos, los Frags y la Ronda. La ficha de Underdog resuelve los empates.
doc-learn-part-states:
  term: Las fichas de Estado
  else: tienen un lado rojo y otro azul. Van sobre la carta de un Personaje y lo cambian durante un tiempo.
doc-learn-part-dice:
  term: Los dados
  else: "son de varios colores, {dice-per-colour} de cada uno. En las cartas son cuadrados con una letra."

learn-set-board: "Poned las Barreras y la ficha de Zona de Anotación como en el dibujo. Este Escenario es {scenario}."
learn-set-teams: Tomad cada uno un equipo de los de abajo, con sus figuras, sus cartas y un Panel de Control.
learn-set-decks: >-
  Forma un Mazo con las {standard} Tácticas Generales y las de tu equipo. Solo por esta vez, toma la
  mano indicada, baraja el resto y pon encima la carta que se nombra.
learn-set-underdog: "El equipo que suma menos [initiative] recibe la ficha de Underdog: el {team}."
learn-set-zones: >-
  El {team}, como Underdog, elige la zona~{zone} y deja la zona~{opposite} al rival. Colocad las
  figuras como en el dibujo.
learn-set-order: Pon tus cartas de Iniciativa boca abajo en tu Panel, en el orden indicado.
learn-order: Escaleta
learn-in-deck: Tácticas en el Mazo
learn-on-top: Encima del Mazo
learn-in-brief: El juego en breve
learn-worked: Dos Tiradas de ejemplo
learn-worked-note: Sacad las cartas y los dados que se nombran y seguid los pasos. Aún no se mueve nada en el tablero.
doc-learn-dice:
  term: Un Ataque
  else: >-
    necesita un Enemigo al Alcance y a la vista. Tiras los dados de su barra, y el Objetivo tira su
    [defense]. Primero van los Bloqueos Críticos, luego los Cambios y después el recuento.
doc-learn-switch:
  term: Un Cambio
  else: >-
    es una línea de una carta que empieza con símbolos. Consúmelos de tu Tirada y ocurre en el acto,
    tenga éxito o no la Tirada. Lo consumido ya no cuenta.
doc-learn-simple:
  term: Una Acción que no es un Ataque
  else: no tiene Tirada en contra. Con al menos un [success], puedes aplicar su línea [on-success].
doc-learn-cover:
  term: La Cobertura
  else: la da una pieza o una Casilla Bloqueada en Contacto contigo que te tapa en parte de quien tira contra ti.
doc-learn-state:
  term: Una ficha de Estado
  else: >-
    va sobre la carta del Personaje, por el lado rojo. Pasa a azul al acabar su Activación, y se
    retira al acabar la siguiente.

learn-turn: "Ronda 1, Turno {number}"
learn-revealed: >-
  Mostrad vuestra siguiente carta de Iniciativa: {who} tiene {high}~[initiative] y {other} tiene {low}.
  {@learn-who-says} El {team} hace que empiece {first}.
learn-who-says: {tie: "Con empate decide el Underdog.", else: "Decide la más alta."}
learn-legend: >-
  Cada dibujo muestra dónde queda cada cual tras los pasos de al lado. Una flecha continua es un
  movimiento, una a trazos señala un Objetivo, y los números son los de los pasos.
learn-activation: "empieza con {amount}~[energy]"
learn-action: "{who} paga {amount}~[energy] {@learn-deed} y se queda con {left}."
learn-deed: {attack: "para atacar a {other} con {what}", else: "por {what}< sobre {other}>"}
learn-covered: "{who} tiene Cobertura y añade {dice}."
learn-movement-points: {spent: "Eso cuesta {@movement-points}.", else: "Eso da {@movement-points}."}
learn-walked: "{who} avanza {@learn-hexes}."
learn-hexes: {amount.one: 1~casilla, else: "{amount}~casillas"}
learn-displaced: "Desplazad a {who} como indica la flecha."
learn-placed: "Colocad a {who} como indica la flecha."
learn-rolled: "{who} tira{@learn-pool}{@learn-fixed}:"
learn-pool: {defense: " [defense]", agility: " [agility]", brawn: " [brawn]", else: ""}
learn-fixed: {fixed: " y añade el símbolo impreso junto a los dados", else: ""}
learn-switch: "{who} consume {price} en un Cambio: «{text}»"
learn-skill: "{who} usa {what}: «{text}»"
learn-tactic: "El {team} juega {what} para {who}: «{text}»"
learn-discarded: "El {team} descarta {what}."
learn-die-removed: "{other} consume [critical-block] para retirar un dado de la Tirada de {who}:"
learn-resolved:
  none: "{who} no tiene ningún [success]."
  blocks: "{who} tiene {successes}~[success] contra {blocks}~[block], y se queda con {amount}."
  else: "{who} tiene {amount}~[success], así que funciona."
learn-damage: "{who} sufre {amount}~[damage] (lleva {total}, de {health}~[health])."
learn-healed: "{who} se quita {amount}~[damage] (lleva {total}, de {health}~[health])."
learn-frag: "{who} va a la Enfermería, y el {team} consigue un Frag."
learn-drew: "El {team} roba {@tactics}."
learn-disengaging: "{who} intenta alejarse de {other}."
learn-held: "{who} se queda donde está y pierde esos Puntos de Movimiento."
learn-imposed: "{who} recibe {what}."
learn-points: "El {team} tiene a {count} en la Zona de Anotación, y anota {amount}."
learn-underdog: "El {team} recibe la ficha de Underdog."
learn-scoring-zone: "El {team} lleva la ficha de Zona de Anotación a la zona~{zone}."
learn-benched: "{who} pasa al Banquillo."

learn-round-ends: El final de la Ronda
learn-compare: "Vuestra mesa debería estar así:"
learn-standing: "Puntos: {points}. Frags: {frags}. Tácticas en la mano: {hand}."
learn-play-on: Seguid jugando
learn-play-on-note: >-
  Avanzad el contador de Ronda y planificad la Ronda~2 en el orden que queráis. Desde aquí decidís
  vosotros y tiráis los dados. Las páginas siguientes tienen las reglas de visión y los Estados, y la
  última, la Ronda y la Tirada completas: dejadla junto al tablero. Quien está en el Banquillo vuelve
  al activarse, por cualquier Zona de Despliegue que no sea la de Anotación.
learn-next-game: >-
  En la próxima partida, robad las manos al azar y elegid zonas, Personajes y Tácticas. La guía de
  referencia tiene todos los preparativos y más Escenarios.
