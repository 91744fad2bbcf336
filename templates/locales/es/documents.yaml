# The reference, the scenario sheets, and the sheets to cut out. See ../en/documents.yaml.

doc-reference: Guía de referencia
doc-for-the-game: Imprime y juega a Aristeia!
doc-unofficial: Material no oficial de aficionados para Aristeia!
doc-contents: Contenido
doc-about: Sobre este pack
doc-version: "Versión {version}<, de {author}>."
doc-requires: "Se juega con {pack}, que tiene su propia guía."
doc-overview: >-
  Dos jugadores saltan a la arena con sendos equipos de {team-size}. Deciden en secreto el orden de
  sus Personajes, los activan por Turnos y anotan al final de cada Ronda según el Escenario. Deja la
  página «La Ronda y la Tirada» junto al tablero.
doc-notice: >-
  Hecho con hexadome, una herramienta no oficial de aficionados. Aristeia! es un juego de Corvus
  Belli, que no ha creado ni avalado estas páginas. Contamos las reglas con nuestras palabras y,
  donde las publicadas dejan dudas, damos nuestra interpretación.
doc-yes: Sí
doc-no: "No"

doc-set-up: Preparativos
doc-choose-scenario:
  term: Escenario.
  else: Acordad uno y poned en el tablero su terreno y la ficha de Zona de Anotación, según su mapa.
doc-choose-teams:
  term: Equipos.
  else: >-
    Cada jugador toma {team-size} Personajes distintos, sus cartas de Iniciativa y un Panel de
    Control. Un Personaje puede estar en ambos equipos, salvo que los elijáis por turnos.
doc-build-decks:
  term: Mazos.
  else: >-
    Baraja las {standard} Tácticas Generales con {tactics-chosen} de las {tactics-per-character} de
    cada Personaje: {deck} cartas. Roba {opening-hand}. Una sola vez, puedes devolver esa mano,
    barajar y robar otra.
doc-first-underdog:
  term: Underdog.
  else: El equipo que sume menos [initiative] recibe la ficha de Underdog. Si hay empate, se sortea.
doc-deploy:
  term: Despliegue.
  else: >-
    El Underdog elige una Zona de Despliegue exterior y el rival se queda con la opuesta. El Underdog dice
    quién empieza; colocad por turnos un Personaje en vuestra zona o en Contacto con ella.

doc-round-and-roll: La Ronda y la Tirada
doc-a-round: Una Ronda
doc-planning:
  term: Planificación.
  else: Pon boca abajo tus {team-size} cartas de Iniciativa, en el orden en que actuarán.
doc-turns:
  term: Turnos.
  else: >-
    En cada uno de los {team-size} Turnos, ambos muestran su siguiente carta. La [initiative] más alta
    decide qué Personaje se activa primero, y se activan los dos.
doc-objectives:
  term: Objetivos.
  else: >-
    Anotad según el Escenario y mirad si acaba la partida. Si no, quien tenga menos puntos pasa a ser
    el Underdog; con empate, la ficha cambia de manos.
doc-recovery:
  term: Recuperación.
  else: >-
    Acaban los Efectos de «esta Ronda».{@doc-recovery-turning} Quien esté en la Enfermería pasa al
    Banquillo con {bench-state}. Roba 1 Táctica, y otra si has anotado en esta
    Ronda.{@doc-recovery-frag}
doc-recovery-turning: {turn-in-recovery: " Los Estados rojos pasan a azul.", else: ""}
doc-recovery-frag: {frag-at-once: "", else: " Roba otra si has conseguido algún Frag en ella."}
doc-an-activation: Una Activación
doc-preparation:
  term: Preparación.
  else: >-
    Obtén tantos Puntos de Acción como tu [energy]. Desde el Banquillo, entra por una Casilla Libre de
    una Zona de Despliegue que no sea la de Anotación; el centro del HexaDome también es de Despliegue.
    En la Enfermería no hay Activación.
doc-acting:
  term: Acciones.
  else: >-
    Ejecuta las que puedas pagar, en cualquier orden. Consume Puntos de Movimiento antes, después o
    entre ellas.
doc-turning:
  term: Estados.
  else: Se pierden los puntos sobrantes. Descarta sus fichas azules y pasa las rojas a azul.
doc-at-any-time: Durante toda la partida
doc-frags:
  term: Frags.
  else: >-
    Un Personaje con tanto [damage] como [health] va en el acto a la Enfermería, sin Daño ni Estados,
    y no puede ser Objetivo. El otro jugador consigue un Frag{@doc-frag-draw}.
doc-frag-draw: {frag-at-once: " y roba 1 Táctica", else: ""}
doc-tactics:
  term: Tácticas.
  else: >-
    Juégalas en el momento que indican, aplícalas y descártalas. No hay límite de mano, y de un Mazo
    vacío no se roba.
doc-underdog:
  term: El Underdog
  else: gana los empates de [initiative] y ordena los Efectos simultáneos.
doc-clashes:
  term: Si dos reglas chocan,
  else: manda un «no puede»; luego el Escenario, las Tácticas, los Personajes y estas reglas.
doc-a-roll: Una Tirada
doc-declare:
  term: Declaración.
  else: >-
    Juega las Tácticas previas a una Acción. Comprueba Alcance y Línea de Visión, paga y señala el
    Objetivo. No puedes declarar lo que no puedas pagar.
doc-roll-tactics:
  term: Tácticas.
  else: Jugadlas por turnos. El Underdog dice quién empieza.
doc-throw:
  term: Tira los dados
  else: >-
    y haz las repeticiones. Cada jugador tira como mucho {dice-per-colour} de un color. Los símbolos
    impresos cuentan como un dado más.
doc-critical-blocks:
  term: Bloqueos Críticos.
  else: >-
    Cada [critical-block] puede retirar un dado rival entero, aun crítico, o guardarse para un Cambio.
    Empieza el jugador activo.
doc-switching:
  term: Cambios.
  else: >-
    Consume símbolos a cambio de Efectos inmediatos. {switches} Un Cambio puede repetirse.
    [critical-success] vale [success][success], y [critical-block] vale [block][block]. Las
    condiciones se juzgan como estaban en el paso~1.
doc-switches-alternating: Se juegan de uno en uno, por turnos; el jugador activo dice quién empieza.
doc-switches-all-at-once: El jugador activo dice quién empieza, y ese juega todos los suyos.
doc-resolve:
  term: Resolución.
  else: >-
    Cada [block] anula un [success] rival, nunca un [critical-success]. En un Ataque, cada éxito que
    quede inflige 1~[damage], en ambos sentidos y a cualquier Alcance. Los dos sufren el Daño antes
    de que nadie salga.
doc-effects:
  term: Efectos.
  else: >-
    Los [always] son obligatorios. Los [on-success] pueden aplicarse, una vez, si te queda un éxito.
    Un [always] que cambie los dados se aplica antes del paso~3.
doc-kinds-of-roll: Tipos de Tirada
doc-combat-roll:
  term: Combate.
  else: El Ataque contra la [defense] de un Enemigo. A Alcance 2 o más, la Cobertura añade {cover}.
doc-simple-roll:
  term: Simple.
  else: Cualquier otra Acción, sin oposición. Vale contra cualquier pieza y no causa Daño por sí sola.
doc-disengage-roll:
  term: Destrabar.
  else: "[agility] contra la [brawn] de un Enemigo en Contacto, para alejarte. Debe quedarte un éxito."
doc-edition-shown: "Edición: {edition}."

doc-editions: Ediciones
doc-editions-note: Acordad una antes de jugar. Estas páginas siguen la primera; solo cambia esto.
doc-frag-tactic-at-once: Roba 1 en el acto, por cada Frag.
doc-frag-tactic-in-recovery: Roba 1 en la Recuperación si has conseguido algún Frag en la Ronda.
doc-option-frag-tactic: Tácticas por Frags
doc-option-switches: Orden de los Cambios
doc-option-states-turn-in-recovery: Las fichas rojas también giran en la Recuperación
doc-option-common-actions: Acciones comunes
doc-option-standard-tactics: Tácticas Generales
doc-option-bench-state: Estado al dejar la Enfermería
doc-option-cover: La Cobertura añade
doc-option-disengage-support: Cada Enemigo de más añade a la Fortaleza
doc-option-team-size: Personajes por equipo
doc-option-tactics-per-character: Tácticas por Personaje
doc-option-tactics-chosen: De ellas, en el Mazo
doc-option-opening-hand: Mano inicial
doc-option-dice-per-colour: Máximo de dados de un color

doc-actions: Acciones comunes
doc-actions-note: Todos los Personajes las tienen, aunque no figuren en su carta.

doc-on-the-board: Movimiento, visión y Cobertura
doc-moving:
  term: Moverse.
  else: Un paso a una Casilla Libre contigua cuesta 1 Punto de Movimiento.
doc-disengaging:
  term: Destrabar.
  else: >-
    Cada paso desde una casilla en Contacto con un Enemigo exige tirar tu [agility] contra su [brawn].
    Si son varios, el rival elige quién tira y añade {disengage-support} por cada uno de los demás.
    Si no te queda un éxito, no te mueves y pierdes tus Puntos de Movimiento. No hay Daño.
doc-range:
  term: El Alcance
  else: es la cuenta más corta de casillas, haya lo que haya en medio. Tú estás a 0; tus vecinos, a 1.
doc-sight:
  term: Línea de Visión.
  else: >-
    Desde el mejor vértice de tu casilla, traza líneas a los seis de la del Objetivo. Lo ves si llegan
    dos o más; con claridad, si llegan las seis. Una línea se corta al cruzar una casilla que bloquea
    la visión o al correr por su borde. No la cortan el roce de un vértice, tu casilla ni la del
    Objetivo.
doc-cover:
  term: La Cobertura
  else: >-
    añade {cover} a una Tirada de Combate a Alcance 2 o más, y pueden tenerla los dos. B la tiene
    frente a A si, desde cada vértice de A que ve a B, algo que da Cobertura y está en Contacto con B
    corta una línea.
doc-sight-clear: {cover: "Clara, y B tiene Cobertura", else: Clara}
doc-sight-limited: {cover: "Limitada, con Cobertura", else: "Limitada, sin Cobertura"}
doc-sight-lines: "Líneas que llegan: {count}"
doc-sight-blocked: Bloqueada

doc-reading: Cómo leer una carta
doc-example: >-
  Cada Ataque, Acción o Habilidad de un Personaje tiene una barra como esta: el coste a la
  izquierda, los dados y el Alcance a la derecha y, debajo, los Cambios y Efectos. La franja de una
  Táctica dice cuándo jugarla.
doc-icon-health: {term: Heridas., else: El Daño que lleva a la Enfermería.}
doc-icon-initiative: {term: Iniciativa., else: La más alta decide quién va primero.}
doc-icon-speed: {term: Velocidad., else: Puntos de Movimiento al Mover.}
doc-icon-energy: {term: Energía., else: "Puntos de Acción; en una barra, el coste."}
doc-icon-defense: {term: Defensa., else: Se tira al recibir un Ataque.}
doc-icon-brawn: {term: Fortaleza., else: Se tira para retener a un Enemigo.}
doc-icon-agility: {term: Agilidad., else: Se tira para alejarse de un Enemigo.}
doc-icon-damage: {term: Daño., else: Se conserva de una Ronda a otra.}
doc-icon-success: {term: Éxito., else: Causa Daño o hace funcionar una Acción.}
doc-icon-block: {term: Bloqueo., else: Anula un éxito del rival.}
doc-icon-special: {term: Especial., else: Solo sirve para pagar Cambios.}
doc-icon-critical-success: {term: Éxito Crítico., else: Ningún Bloqueo normal lo anula.}
doc-icon-critical-block: {term: Bloqueo Crítico., else: Retira un dado del rival.}
doc-icon-attack: {term: Ataque., else: "Tirada de Combate contra un Enemigo, nunca un Aliado."}
doc-icon-action: {term: Acción., else: "Tirada Simple, o ninguna si no muestra dados."}
doc-icon-skill: {term: Habilidad Automática., else: No cuesta Puntos de Acción y solo funciona en el HexaDome.}
doc-icon-range: {term: Alcance con visión., else: "Mínimo y máximo de casillas; debes ver al Objetivo."}
doc-icon-range-no-sight: {term: Alcance sin visión., else: Solo cuenta la distancia.}
doc-icon-always: {term: Siempre., else: "Es obligatorio, salga lo que salga."}
doc-icon-on-success: {term: Con éxito., else: "Puede aplicarse, una vez, si queda un éxito."}
doc-icon-stand-in: {term: Provisional., else: Un valor que ninguna fuente confirma. La lista está al final.}
doc-icon-unscripted:
  term: Sin probar.
  else: Texto libre del autor, que hexadome imprime pero no puede comprobar jugando.
doc-words: Qué significan las palabras
doc-word-you:
  term: Tú
  else: >-
    eres el Personaje de la carta o de la ficha. En una Táctica, tu Personaje que actúa o tira. La
    mano, el Mazo y las decisiones son de su jugador.
doc-word-your-activation:
  term: Tu Activación
  else: o tu Tirada, en una Táctica, es la de cualquiera de tus Personajes. Con nombre, solo la de ese.
doc-word-target:
  term: El Objetivo
  else: es a quien se dirige la Acción. Al defender o Destrabar, es el otro que tira.
doc-word-ally: {term: Un Aliado, else: "es cualquiera de tu equipo, tú incluido; «otro Aliado» te excluye."}
doc-word-piece: {term: Una pieza, else: "es un Personaje, un Esbirro o un Obstáculo."}
doc-word-imposer: {term: Quien puso esta ficha, else: es quien te impuso el Estado o la dejó en su casilla.}
doc-word-rival: {term: El rival, else: es el otro jugador.}
doc-word-switch:
  term: Un Cambio
  else: >-
    es una línea que empieza por los símbolos que cuesta. Bajo una barra vale solo para esa Acción;
    sobre las barras, para toda Tirada del Personaje.
doc-word-displace:
  term: Desplazar
  else: es dar un paso a una Casilla Libre contigua, sin Destrabar. Lo dirige quien lo causa.
doc-word-place: {term: Colocar, else: "es poner una pieza en una Casilla Libre, haya lo que haya en medio."}
doc-word-x: {term: X, else: "es el número recién nombrado: tras infligir 2~[damage], X es 2."}
doc-word-free: {term: Gratis, else: es sin pagar Puntos de Acción.}
doc-word-reach: {term: "Si no indica Alcance,", else: un Efecto llega a todo el tablero sin Línea de Visión.}
doc-word-next-to: {term: En Contacto, else: es a Alcance 1.}

doc-dice: Dados
doc-resources: Recursos
doc-terrain: Terreno
doc-stops-sight: Bloquea la visión
doc-stops-movement: Impide el movimiento
doc-is-target: Puede ser Objetivo
doc-gives-cover: Da Cobertura
doc-is-displaced: Se puede Desplazar
doc-character-or-minion: Personaje o Esbirro
doc-blocked-hex: Casilla Bloqueada
doc-pieces-note: >-
  Un Obstáculo no tira dados ni sufre Daño. Un Esbirro tiene [health] y [defense], pero no se activa,
  no anota ni da Frags.

doc-states: Estados
doc-states-note: >-
  La ficha llega por el lado rojo y sustituye a otra del mismo Estado, salvo que se puedan tener
  varias. Cada regla vale solo por el lado indicado, pero con cualquiera de los dos se tiene el Estado.
doc-side-red: Rojo
doc-side-blue: Azul
doc-state-no-rule: No tiene regla propia; lo mencionan las cartas.

doc-scenarios: Escenarios
doc-key-scoring: Zona de Anotación inicial
doc-key-zone: {deployment: Zona de Despliegue, else: Zona}
doc-scoring: Puntos en cada Ronda
doc-ending: Final de la partida
doc-scenario-set-up: "Pon el terreno en el tablero {board} como muestra el mapa."
doc-special-rules: Reglas especiales
doc-special-rules-note: En este Escenario, todos los Personajes tienen estas Habilidades Automáticas.
doc-events-note: Estos son sucesos, no Habilidades de ningún Personaje.

doc-teams: Equipos de iniciación
doc-teams-note: Cada Mazo lleva las Tácticas Generales y las que se indican aquí.
doc-standard-tactics: Tácticas Generales
doc-objective-cards: Primarias y secundarias
doc-stratagems: Estratagemas
doc-minions: Esbirros
doc-index: Índice de cartas
doc-stand-ins: Valores provisionales
doc-stand-ins-note: >-
  Ninguna fuente confirma estos valores, así que pueden diferir del juego publicado. Si tienes el
  original, manda el original.
doc-untested: Reglas sin probar

doc-tokens: Fichas
doc-cut-states:
  term: Estados
  else: >-
    Recorta una fila entera, dóblala por los trazos con lo impreso hacia fuera y pégala. Luego separa
    las fichas. El lado rojo es oscuro, de marco continuo; el azul, claro y de marco a trazos.
doc-cut-counters:
  term: Contadores
  else: Pega las filas en cartón antes de recortarlas. Una ficha de Efecto recuerda uno que dura.
doc-cut-hexes:
  term: Terreno y zonas
  else: >-
    Cada ficha cabe en una casilla. Dobla y pega las dobles: entran por el lado de marco continuo y
    giran al de trazos.
doc-cut-face-down:
  term: Fichas boca abajo
  else: >-
    Dóblalas y pégalas. Todas las de un bando tienen el mismo dorso: solo su dueño sabe cuáles son reales.
doc-cut-resources:
  term: Recursos
  else: >-
    Déjalos junto a la carta del Personaje. En un medidor, la ficha indica cuánto tiene.
doc-cut-standees:
  term: Figuras
  else: >-
    Recorta una tira y dóblala por las tres líneas de trazos, con lo impreso hacia fuera. Pega una
    solapa en blanco sobre la otra, formando una tienda. La franja dice de quién es: I o II.
doc-token-decoy: Señuelo
doc-token-damage: Daño
doc-token-point: Punto
doc-token-points: Puntos
doc-token-frag: Frag
doc-token-reminder: Efecto
doc-token-underdog: Underdog
doc-token-scoring: Zona de Anotación
doc-token-burnt: Zona quemada

doc-stickers: Adhesivos para dados
doc-cut-stickers:
  term: Adhesivos para dados
  else: >-
    Imprímelos en papel adhesivo, para dados lisos de 16~mm. Cada serie de caras, con las vacías, forma
    un dado; la letra es la de ese dado en las cartas.

doc-panel: Panel de Control
doc-player: "Jugador {number}"
doc-round: Ronda
doc-running-order: "Escaleta: cartas de Iniciativa boca abajo, de izquierda a derecha"
doc-infirmary: Enfermería
doc-bench: Banquillo
doc-frag-tray: Frags

doc-board: Tablero
doc-board-size: "{board}: {width}~×~{height}~cm, con casillas de {hex}~mm de lado a lado"
doc-tiles:
  term: Cómo unir las hojas
  else: >-
    Imprime las hojas siguientes ({count}) a tamaño real y comprueba la regla. Las vecinas se solapan
    {overlap}~mm. Corta cada hoja solo por los trazos de arriba y de la izquierda. Empezando arriba a
    la izquierda, pon cada borde cortado sobre los trazos de su vecina, de modo que las cruces queden
    enteras, y pégalo. Al final, recorta el contorno.
