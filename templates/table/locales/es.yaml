# The play table. Model-translated from en.yaml.

side-0: Verde
side-1: Naranja
zone: la zona {name}
zone-centre: la zona central
game-ends:
  side frags: "¡Victoria de {side} por Frags, con el marcador {score}!"
  side: "¡Victoria de {side}, {score}!"
  else: Empate, {score}.
game-stops: "La partida se detiene aquí: {why}.< Revisa {cards}.>"
cards-changed:
  lost: "Han cambiado algunas cartas< ({cards})> y las últimas jugadas ya no encajan. La partida sigue desde la última que sí."
  else: "Han cambiado algunas cartas desde que se guardó la partida< ({cards})>. Sus jugadas se han repetido con ellas."

ask: Elige una opción.
ask-draft: Elige un Personaje para tu equipo.
ask-tactic:
  opening: Elige una Táctica para tu mazo.
  else: Elige una Táctica.
ask-tactic-discard: Elige qué Táctica descartar.
ask-tactic-pay: Elige qué Táctica descartar como precio.
ask-tactic-take: Elige qué Táctica llevarte a la mano.
ask-tactic-return: Elige qué Táctica devolver al mazo.
ask-redraw: ¿Te quedas esta mano, o la barajas y robas otra?
ask-zone:
  opening: Elige la zona donde empieza tu equipo. El rival empieza enfrente.
  else: Elige la próxima Zona de Anotación.
ask-who-starts: ¿Quién va primero?
ask-who-starts-deployment: ¿Quién despliega primero un Personaje?
ask-who-starts-initiative: La Iniciativa es tuya. ¿Quién se activa primero?
ask-who-starts-first-turn: ¿Quién tiene el primer turno?
ask-who-starts-switches: ¿Quién juega primero sus Cambios?
ask-plan: Fija tu orden de activación.
ask-activation: ¿Qué hace {piece}?
ask-action: ¿Qué Acción se ejecuta?
ask-target: Elige el Objetivo< de {source}>.
ask-piece: Elige a quién afecta.
ask-piece-deployment: ¿Quién se despliega ahora?
ask-piece-captain: ¿Quién es tu capitán?
ask-piece-disengage: ¿Quién intenta retener a {piece}?
ask-piece-displace: ¿A quién se Desplaza?
ask-piece-place: ¿A quién se Coloca?
ask-piece-damage: ¿Quién sufre el Daño?
ask-piece-heal: ¿A quién se cura?
ask-piece-impose: ¿Quién recibe el Estado?
ask-piece-stage: ¿Qué pasa ahora? Elige un Personaje para activarlo, o una fase.
ask-hex: Elige una Casilla.
ask-hex-deployment: ¿Dónde empieza {piece}?
ask-hex-enter: ¿Por dónde vuelve a entrar {piece}?
ask-hex-walk: ¿Adónde se mueve {piece}?
ask-hex-displace: ¿Adónde se Desplaza {piece}?
ask-hex-place: ¿Dónde se Coloca {piece}?
ask-hex-put:
  decoys: ¿Dónde se pone? Primero van las fichas de verdad, y luego los señuelos.
  else: ¿Dónde se pone?
ask-hex-lift: Elige una Casilla para la ficha.
ask-reaction: ¿Quieres jugar o usar algo ahora?
ask-reaction-activation: El rival está entre dos Acciones. ¿Quieres intervenir?
ask-reaction-before-action:
  optional: ¿Quieres jugar algo antes de esta Acción?
  else: Esta Acción necesita que antes juegues una de estas.
ask-reaction-before-roll: Se van a tirar los dados. ¿Quieres jugar algo antes?
ask-reaction-after-dice: Los dados han caído. ¿Quieres cambiar algo?
ask-reaction-defense-declared: Se declara un Ataque. ¿Quieres responder?
ask-reaction-action-declared: Se declara una Acción. ¿Quieres responder?
ask-reaction-damage-incoming: Se va a infligir Daño. ¿Quieres responder?
ask-reaction-tactic-played: El rival ha jugado una Táctica. ¿Quieres responder?
ask-reaction-turn-starts: Empieza un Turno. ¿Quieres jugar algo antes?
ask-reaction-initiative-revealed: Se revelan las cartas de Iniciativa. ¿Quieres jugar algo?
ask-reaction-after-action: La Acción ha terminado. ¿Quieres aprovecharla?
ask-reaction-after-roll: La Tirada ha terminado. ¿Quieres aprovecharla?
ask-effect-order: Estos Efectos ocurren a la vez. ¿Cuál va primero?
ask-critical-block: Tu [critical-block] retira un dado del rival. ¿Cuál?
ask-switch: ¿Gastas símbolos en un Cambio?
ask-payment: ¿Con cuántos Críticos pagas? Cada uno vale por dos.
ask-optional: ¿Quieres que ocurra esto?
ask-branch: Elige uno de estos Efectos.
ask-amount: ¿Cuántos?
ask-die: Elige un dado.
ask-die-reroll: Elige un dado para volver a tirarlo.
ask-symbol: Elige un símbolo.
ask-token: Elige una ficha< de {piece}>.
ask-token-pay: Elige qué ficha quitar como precio.
ask-ability: Nombra una Acción o una Habilidad.
ask-slots: ¿Qué dos cartas de Iniciativa se intercambian?
ask-player: Elige un jugador.
ask-player-deployment: ¿Qué jugador despliega ahora?
ask-secondary: Elige un objetivo secundario.
ask-nominee: Nombra un Personaje< para {source}>.
ask-claim: ¿Para qué objetivo cuenta esto?
ask-borrow: ¿Gastas puntos de mando para que la hazaña de tu compañero cuente como tuya?

pass: No, gracias
pass-activation: Terminar la Activación
pass-reaction: Pasar
pass-switch: Conservar mis símbolos
pass-redraw: Quedarme esta mano
pass-optional: No aplicarlo
pass-piece: Ya está
pass-die: Ya está
pass-hex: Ya está
pass-token: Ya está
pass-tactic: Ya está
option-redraw: Robar otra
option-walk: Intentar Destrabar
option-me: Yo primero
option-rival: Que empiece el rival
option-first: "Empieza {who}"
option-apply: Aplicarlo
option-swap: Intercambiar {a} y {b}
option-payment: "{amount} [critical-success]"
option-objectives: Objetivos
option-recovery: Recuperación

why-points: "Cuesta {cost} en Puntos de Acción, y tiene {points}."
why-no-target: No hay Objetivo a su Alcance y a la vista.
why-off-board: No está en el tablero.
why-silenced: Un Estado la ha anulado.
why-used: Ya se ha usado.
why-price: No se puede pagar su precio.
why-forbidden: No se permite< a causa de {source}>.
why-ally: No se puede atacar a un Aliado.
why-range: "Fuera de Alcance: está a {distance}, y el Alcance es {range}."
why-unfit: No puede usarse sobre eso.
why-sight: No hay Línea de Visión.
why-no-movement: No quedan puntos para moverse.
why-surrounded: No hay Casilla Libre a la que ir.
why-duty: Un Efecto obliga a este Personaje a hacer otra cosa antes.
why-symbols: Faltan símbolos.
why-idle: Ahora no haría nada, o no se permite.

log-drafted: "{seat} elige a {what}."
log-redrew: "{seat} roba otra mano."
log-captain: "{seat} nombra capitán a {piece}."
log-picked: "{seat} elige {what}."
log-named: "{seat} nombra a {piece}."
log-threw: {seat: "{seat} saca un {amount}.", else: "El dado muestra un {amount}."}
log-underdog: "{seat} es el Underdog."
log-deployment-zone: "{seat} empieza en torno a {zone}."
log-entered: "{piece} entra en {at}."
log-round: Ronda {amount}
log-revealed: "Se revela {piece}, con [initiative]~{amount}."
log-activation: "{piece} se activa."
log-skipped: "{piece} está en la Enfermería y no actúa."
log-walked: {amount.one: "{piece} se mueve 1 Casilla, a {at}.", else: "{piece} se mueve {amount} Casillas, a {at}."}
log-disengaging: "{piece} intenta Destrabarse de {other}."
log-disengaged: "{piece} se libera."
log-held: "{other} retiene a {piece}."
log-displaced: "{piece} se Desplaza a {at}."
log-placed: "{piece} se Coloca en {at}."
log-action: {attack: "{piece} ataca< a {other}> con {what}", else: "{piece} usa {what}< sobre {other}>"}
log-redirected: "{piece} lo recibe< en lugar de {other}>."
log-rolled: {dice: "{@who} saca {dice}", else: "{@who} no tiene dados."}
log-rerolled: "{@who} obtiene ahora {dice}"
log-die-removed: "{piece} pierde {dice}"
log-symbols-added: "{piece} añade {symbols}"
log-symbol-cancelled: "{piece} pierde {symbols}"
log-switch: "{piece} gasta {symbols} en un Cambio."
log-resolved: "{piece} conserva {amount}~[success]."
log-skill: "{what} surte efecto< para {piece}>."
log-tactic: "{seat} juega {what}"
log-countered: "{seat} lo cancela."
log-damage: {what: "{piece} sufre {amount}~[damage] por {what}.", else: "{piece} sufre {amount}~[damage]."}
log-prevented: "{piece} evita {amount}~[damage]."
log-healed: "{piece} se cura {amount}~[damage]."
log-frag: {piece: "{piece} va a la Enfermería: ¡Frag para {side}!", else: "{side} tiene un Frag."}
log-removed: {piece: "Se retira {piece}.", else: "Se retira {@token}< de {at}>."}
log-imposed: "{piece} recibe {what}."
log-turned: {amount.one: "{what} pasa a azul en {piece}.", else: "{what} pasa a rojo en {piece}."}
log-cleared: "{piece} pierde {what}."
log-flipped: "Se voltea la carta de {piece}."
log-action-points: {loses: "{piece} pierde {amount}~[energy].", else: "{piece} obtiene {amount}~[energy]."}
log-movement-points: {loses: "{piece} pierde {amount}~[speed].", else: "{piece} obtiene {amount}~[speed]."}
log-drew: {amount.one: "{seat} roba una Táctica.", else: "{seat} roba {amount} Tácticas."}
log-discarded: "{seat} descarta {what}"
log-took: {what: "{seat} toma {what}", else: "{seat} toma una Táctica."}
log-returned: "{seat} devuelve cartas al mazo: {amount}."
log-reordered: "{seat} intercambia los puestos {numbers} de un orden de activación."
log-postponed: "{piece} pasa al final del orden de activación."
log-put: "Se pone {@token} en {at}."
log-resource: {loses: "{piece} pierde {amount} de {what}.", else: "{piece} obtiene {amount} de {what}."}
log-set-aside: "{seat} aparta {what}"
log-put-face-down: "{seat} pone una ficha boca abajo en {at}."
log-turned-up: {what: "¡La ficha de {at} es {what}!", else: "La ficha de {at} era un señuelo."}
log-picked-up: "{piece} lleva {what}."
log-command-points: {loses: "{seat} gasta {amount} PM en {what}.", else: "{seat} obtiene {amount} PM."}
log-turn-ends: Termina el turno de {side}.
log-round-ends: Se cuentan los marcadores.
log-game-ends: Era la última Ronda.
log-holds: "Marcadores de {side}: {text}."
log-points: {scenario: "¡{side} anota {amount}!", else: "¡{side} anota {amount}< con {what}>!"}
log-scoring-zone: La Zona de Anotación pasa a ser {zone}.
log-burnt: "Se quema {zone}."
log-benched: "{piece} pasa de la Enfermería al Banquillo."
log-end: {side: "¡Victoria de {side}!", else: La partida acaba en empate.}
who: {piece: "{piece}", else: "{seat}"}
token: {what: "{what}", else: una ficha boca abajo}

lesson: La carta te dice qué hacer. Sigue la marca azul.
lesson-redraw: ¡Te damos la bienvenida al HexaDome! Diriges el equipo verde. Anotas si estás en la zona dorada al final de una Ronda; con 8 puntos ganas. Estas cuatro Tácticas son tu mano, y puedes cambiarlas una vez.
lesson-zone: Tu equipo suma menos Iniciativa, así que eres el Underdog. El Underdog elige dónde empezar y decide los empates.
lesson-who-starts-deployment: Los equipos se turnan para poner un Personaje en el tablero.
lesson-piece-deployment: Señala o toca un Personaje para leer su carta.
lesson-hex-deployment: Un Personaje empieza en tu zona o junto a ella. Las Casillas oscuras cortan el paso y la visión, y las barreras dan Cobertura.
lesson-plan: Cada Ronda, los dos jugadores fijan en secreto el orden en que actuarán sus Personajes. Luego las cartas se revelan de dos en dos.
lesson-who-starts-initiative: De los dos Personajes revelados, el de mayor [initiative] dice quién actúa primero. El Underdog gana los empates.
lesson-activation: Un Personaje tiene tantos Puntos de Acción como su [energy]. Mover cuesta 2 y da tantas Casillas como su [speed]. Para alejarse de un Enemigo hay que tirar.
lesson-reaction: Cada Táctica y Habilidad tiene su momento, y se ilumina cuando llega. No tienes por qué usarla. Desde ahora, la guía pasa por ti en este momento.
lesson-switch: Los símbolos pueden gastarse en Cambios. Cuenta lo que queda. Cada [block] anula un [success] del rival, y en un Ataque cada [success] restante es 1~[damage], para ambos bandos.
lesson-optional: La Tirada tiene un [success], así que la Acción funciona. Tú decides si aplicas su Efecto.
lesson-hex-displace: Desplazar mueve una pieza Casilla a Casilla, sin Destrabar.
lesson-critical-block: Un [critical-block] retira un dado entero de la Tirada del rival.
guide-maximus: Maximus es resistente, así que corre a la Zona de Anotación moviéndose dos veces.
guide-8-ball: 8-Ball ataca a Maximus y gasta un [special] para sacarlo de la zona. Los [success] del defensor también hieren.
guide-hexx3r: hEXx3r no necesita hacer Daño para ayudar. Desplaza a Maximus de vuelta a la zona, tres veces.
guide-mushashi: Mushashi añade un dado con una Táctica, golpea fuerte y se cuela en la zona.
guide-wild-bill: Wild Bill dispara a hEXx3r. Ambos tienen Cobertura, que añade un dado negro. Cuando el Daño iguala a [health], es un Frag.
guide-parvati: Parvati intenta zafarse de Mushashi, con su [agility] contra la [brawn] de él. Después cura a Maximus.
guide-lunah: Lunah se queda quieta y dispara de lejos a Mushashi.
guide-gata: Gata salta a la zona y ciega a Parvati. Un Estado llega en rojo, pasa a azul y luego se va.
guide-over: ¡Eso ha sido una Ronda entera! Los Personajes caídos esperan en el Banquillo y vuelven al activarse. Desde aquí el bot lleva al equipo naranja y tú decides. Siempre puedes pedir una pista.

ui-language: Español
ui-unreachable: hexadome no está en marcha. Vuelve a iniciarlo y la partida seguirá donde estaba.
ui-to-studio: Estudio
ui-new-game: Nueva partida
ui-learn: Aprende a jugar
ui-learn-about: Una primera Ronda guiada, que sigue contra el bot.
ui-sandbox: Banco de pruebas
ui-sandbox-about: Monta cualquier posición, fuerza los dados y prueba una habilidad.
ui-watch: Ver una repetición
ui-watch-about: Abre una partida guardada y recórrela paso a paso.
ui-log-only: Esta partida se jugó con otras cartas o reglas, así que solo se puede mostrar su registro.
ui-your-games: Tus partidas
ui-over: Terminada
ui-mode-game: Partida
ui-mode-tutorial: Tutorial
ui-mode-sandbox: Banco de pruebas
ui-mode-replay: Repetición
ui-delete: Borrar
ui-delete-sure: ¿Borrar para siempre esta partida de {name}?
ui-with-packs: "Con tus packs:"
ui-scenario: Escenario
ui-rules: Reglas
ui-side-0: Verde
ui-side-1: Naranja
ui-team: Equipo
ui-random-team: Un equipo al azar
ui-pick-characters: Elegir Personajes…
ui-player: Jugador
ui-partner: Compañero
ui-player-person: Una persona en esta pantalla
ui-player-sensible: El bot
ui-player-rowdy: Un bot fácil
ui-draft: Elegir los equipos por turnos en la mesa
ui-start: Empezar la partida
ui-undo: Deshacer
ui-hint: Pista
ui-menu: Menú
ui-close: Cerrar
ui-pace: Las jugadas del otro bando
ui-pace-watch: Verlas una a una
ui-pace-step: Esperarme en cada paso
ui-pace-skip: Saltarlas
ui-scenario-rules: Cómo se anota en este Escenario
ui-leave-guide: Dejar la guía y seguir jugando
ui-to-sandbox: Abrir esta posición en el banco de pruebas
ui-all-games: Todas las partidas
ui-is-saved: La partida se guarda tras cada jugada.
ui-save-replay: Guardar la repetición
ui-board: El tablero. Las flechas lo recorren, e Intro elige una Casilla.
ui-close-up: Zoom
ui-with-coordinates: Casillas
ui-log: Registro
ui-set-up: Preparación
ui-round: Ronda
ui-round-of: Ronda {n} de {rounds}
ui-points: "{n} puntos"
ui-points-one: 1 punto
ui-frags: "{n} Frags"
ui-frags-one: 1 Frag
ui-underdog: Underdog
ui-bench: Banquillo
ui-infirmary: Enfermería
ui-in-hand: Mano {n}
ui-in-deck: Mazo {n}
ui-in-discards: Descartes {n}
ui-command-points: "{n} PM"
ui-token-red: Cara roja
ui-token-blue: Cara azul
ui-roll-attack: Ataque
ui-roll-defense: Defensa
ui-roll-action: Acción
ui-roll-agility: Agilidad
ui-roll-brawn: Fortaleza
ui-icon-success: Éxito
ui-icon-block: Bloqueo
ui-icon-special: Especial
ui-icon-critical-success: Éxito Crítico
ui-icon-critical-block: Bloqueo Crítico
ui-icon-health: Heridas
ui-icon-damage: Daño
ui-step: Paso
ui-step-of: Paso {n} de {steps}
ui-back: Atrás
ui-next: Siguiente
ui-play: Reproducir
ui-pause: Pausa
ui-skip: Saltar
ui-pass-the-screen: Pasa la pantalla a {name}.
ui-covered: Las manos y los órdenes de activación siguen tapados hasta entonces.
ui-reveal: Soy {name}
ui-delegate: Que el bot termine mi preparación
ui-you-play: "Juegas con {name}."
ui-bot-would: El bot elegiría
ui-guide-says: Tu jugada
ui-guide-insists: En esta Ronda, sigue la marca azul. Para jugar a tu manera, deja la guía en el menú.
ui-walk-to: Moverse a {hex}
ui-do-it: Hacerlo
ui-confirm: Confirmar
ui-click-in-order: Pulsa las cartas en el orden en que actuarán.
ui-lay-order: Colocar las cartas
ui-click-a-hex: Pulsa una Casilla iluminada del tablero.
ui-click-to-walk: Pulsa una Casilla iluminada para ir, o elige una Acción.
ui-engaged: En Contacto con un Enemigo. Para alejarse hay que tirar.
ui-action-points: Puntos de Acción
ui-action-points-one: Punto de Acción
ui-movement-points: Puntos de Movimiento
ui-movement-points-one: Punto de Movimiento
ui-use: Usarla
ui-unless-tactic: Una Táctica de tu mano puede cambiarlo.
ui-pass-this-round: Pasar toda esta Ronda
ui-play-card: Jugar esta Táctica
ui-not-its-moment: "Ahora no se puede jugar, o no haría nada. Su momento:"
ui-is-held: No se te pregunta por esta Táctica.
ui-hold: No preguntarme por ella hasta que lo diga
ui-unhold: Volver a preguntarme por ella
ui-see-card: Carta
ui-on-it: Qué puede hacerle {name}
ui-its-reach: Qué alcanza {name} desde aquí
ui-hexes: "{n} Casillas"
ui-hexes-one: 1 Casilla
ui-costs: "{n} Puntos de Acción"
ui-costs-one: 1 Punto de Acción
ui-costs-nothing: con los puntos que tiene
ui-ends-engaged: se detiene junto a un Enemigo
ui-why-blocked: Nadie puede estar en una Casilla Bloqueada.
ui-why-too-far: Está demasiado lejos. Además, un movimiento se detiene en la primera Casilla junto a un Enemigo.
ui-distance: Alcance {n}
ui-limited-sight: visión limitada
ui-in-cover: con Cobertura
ui-against: contra
ui-odds-success: "{n}~% de éxito"
ui-odds-disengage: "{n}~% de liberarse"
ui-odds-hit: "{n}~% de herir"
ui-odds-damage: "{damage} de Daño de media"
ui-odds-frag: "{n}~% de Frag"
ui-odds-back: "{n}~% de sufrir Daño"
ui-odds-note: Las probabilidades son solo las de los dados, antes de Cambios, Habilidades y Tácticas.
ui-set-the-position: Monta la posición
ui-click-to-edit: Pulsa una pieza para cambiarla, y luego una Casilla Libre para moverla.
ui-click-to-put: Pulsa la Casilla para {name}.
ui-for-player: Para
ui-add-piece: Añadir una pieza o una ficha…
ui-add-tactic: Añadir una Táctica a la mano…
ui-add-state: Añadir un Estado…
ui-decoy: Señuelo
ui-set-aside: Apartadas {n}
ui-add-resource: Añadir un recurso…
ui-imposed-by: por {name}
ui-flip: Voltear la carta
ui-remove: Quitar
ui-set-the-dice: Pulsa un dado para fijar su cara
ui-try-again: Volver a la posición
ui-save-example: Guardar como ejemplo de reglas
ui-example-name: ¿Qué demuestra?
ui-example-place: Dónde
ui-download: Descargar el archivo
ui-save: Guardar
ui-example-saved: Guardado como {path}. Desde ahora, cada comprobación lo juega.
