# Team play: the mission booklets, the score sheets and the tokens. See ../en/missions.yaml.

doc-missions: Cuaderno de misiones
doc-score-sheets: Hoja de puntuación
doc-for-the-tabletop: Imprime y juega con tu juego de miniaturas
doc-unofficial-tabletop: Material no oficial de aficionados
doc-notice-tabletop: >-
  Hecho con hexadome, una herramienta no oficial de aficionados. Necesitas el reglamento de tu juego,
  cuya editorial no ha creado ni avalado estas páginas. Contamos las misiones con nuestras palabras
  y, donde dejan dudas, damos nuestra interpretación.
team-overview:
  tabletop: >-
    Cuatro jugadores forman dos equipos de dos compañeros. Rige el reglamento de vuestro juego, salvo
    que estas páginas digan otra cosa. Acordad una misión y seguid su página.
  else: >-
    Cuatro jugadores forman dos equipos de dos compañeros. Rigen las reglas básicas, salvo que estas
    páginas digan otra cosa. Acordad una misión y seguid su página.
team-adaptation: >-
  El dos contra dos no forma parte del juego publicado. Esta adaptación al HexaDome es nuestra, como
  lo son sus cifras y sus aclaraciones.
team-seats: "Para cuatro jugadores: {format}."
team-see-booklet: El cuaderno de misiones trae las reglas para cuatro, las primarias, las secundarias y las estratagemas.

# The format.

team-forces:
  term: Fuerzas.
  else: >-
    Cada jugador toma {amount} Personaje{@plural}, y tiene su propio Mazo y su propia mano. Forma el
    Mazo como siempre, con las Tácticas Generales y las de tus Personajes.
team-armies:
  term: Ejércitos.
  else: Cada jugador trae un ejército, con sus propios destacamentos.
team-datasheets:
  term: Hojas de datos.
  else: >-
    El límite de copias de una hoja de datos abarca a todo el equipo, y depende de los puntos que este
    sume. Lo fija quien organiza.
team-lend-places:
  term: Préstamos.
  else: >-
    Un jugador puede prestar {@plazas} a su compañero, de modo que uno lleve {more} Personajes y el
    otro {fewer}.
plazas: {amount.one: 1 plaza, else: "hasta {amount} plazas"}
team-lend-army:
  term: Préstamos.
  else: "Un jugador puede prestar a su compañero hasta {loan}."
team-army-points: "{amount} punto{@plural} de ejército"
team-power: "{amount} de poder"
team-unshared:
  term: Sin repetir.
  else: "Dos compañeros no pueden llevar {things:nor}."
team-same-characters: {tabletop: el mismo personaje con nombre, else: el mismo Personaje}
team-same-tactics: Tácticas de Personaje con el mismo nombre
team-same-relics: la misma reliquia (si son de la misma facción)
team-same-secondaries: la misma secundaria
team-command-points:
  term: Puntos de Mando.
  else: "{start} Pagan las estratagemas, y nunca se comparten con el compañero."
team-command-start:
  amount: "Cada jugador empieza con {amount}."
  tabletop: Cada jugador tiene los que le dé su ejército.
  else: Nadie tiene ninguno al empezar.
team-refunds:
  term: Reembolsos.
  else: >-
    Una regla que te dé Puntos de Mando cuando cualquiera los gaste vale también para los que gaste tu
    compañero. La que solo responda a tu propio gasto, no.
team-running-order:
  term: Orden de juego.
  else: >-
    Los compañeros ponen sus cartas de Iniciativa en un solo orden, en un solo Panel. Cada cual juega
    sus Personajes. Los puntos, los Frags y la ficha de Underdog son del equipo.
team-turns:
  term: El turno de un equipo.
  tabletop: Los compañeros juegan a la vez un mismo turno, como si fueran uno.
  else: >-
    Empieza con la Ronda y acaba con el último puesto de su orden de juego, aunque ese Personaje esté
    en la Enfermería. Lo que puntúa al final de una Ronda lo hace en la fase de Objetivos.
team-entering:
  term: Entrar.
  else: >-
    Desde el Banquillo solo se entra por la Zona de Despliegue del propio equipo. Mientras esa sea la
    Zona de Anotación, se entra por cualquier otra.

team-rulings: Las reglas básicas, para cuatro
team-first-player:
  term: Primer jugador.
  else: >-
    Cada equipo dice quién es el suyo, y este decide por el equipo: el orden de juego, lo que toque al
    Underdog y quién despliega. Los compañeros pueden hablar y enseñarse las manos.
team-own-tactics:
  term: Tácticas.
  else: >-
    Las tuyas sirven a tus Personajes, pero Aliado es cualquiera de tu equipo. El rival es quien lleva
    al Personaje contrario implicado o, si no lo hay, el oponente que elijas.
team-drawing:
  term: Robar.
  else: Por un Frag roba quien lo consiguió. Si un equipo ha anotado, roban por ello los dos compañeros.

# Scoring.

team-scoring: Puntuación
team-holding:
  term: Controlar un marcador.
  tabletop: "Se decide según vuestro reglamento, contando las miniaturas a {distance} o menos de él."
  else: >-
    Lo controla el equipo con más Personajes a {distance} o menos de él; con empate, ninguno. Un
    marcador no bloquea la visión ni el movimiento.
team-captains:
  term: Capitanes.
  else: >-
    Cada jugador tiene uno, señalado con una ficha. Si una regla deja a ambos equipos controlar un
    marcador frente a cualquier número, decide el número.
team-quarters:
  term: Cuadrantes.
  tabletop: >-
    Dos líneas que pasan por el centro, paralelas a los bordes, parten la mesa en cuatro. Una unidad
    está en un cuadrante si lo pisa, pero solo cuenta para uno.
  else: >-
    Parten el tablero la línea que une las Zonas de Despliegue de ambos equipos y su perpendicular a
    medio camino. Una casilla sobre un corte no es de ninguno.
team-places:
  term: Lugares.
  else: El centro es la casilla central. Para estar en una Zona de Despliegue no basta el Contacto.
team-cards:
  term: Cartas.
  else: Primarias y secundarias miran lo impreso en el anverso de cada Personaje, e ignoran a los Esbirros.
team-wholly:
  term: Por completo en una zona.
  else: Cada miniatura de la unidad tiene al menos una parte dentro.
team-primary-heading: Primarias
team-primary-note: Las puntúan ambos equipos, en las misiones que las indiquen.
team-secondary-heading: Secundarias
team-secondary-note: >-
  Cada jugador elige las suyas al preparar la misión y deja las cartas boca arriba. Los puntos son
  para el equipo.
team-own-deed:
  term: Mérito propio.
  tabletop: >-
    Para tus secundarias solo cuentan tus unidades y las heridas que inflijas tú. Para destruir una
    unidad debes causarle la última herida, aunque tu compañero puede ayudar.
  else: >-
    Para tus secundarias solo cuentan tus Personajes y el [damage] que inflijas tú. Envía a un Enemigo
    a la Enfermería quien le inflige el último [damage]. El de una ficha es mérito de quien la puso.
team-morale:
  term: Moral.
  else: Una unidad perdida por moral es tuya si causaste al menos la mitad de sus bajas, redondeando al alza.
team-counting:
  term: Recuento.
  tabletop: >-
    Las heridas se suman durante toda la partida, sin pasar de las que le quedaban a la víctima. Curar
    no las resta, y lo que vuelve al juego puede ser destruido otra vez.
  else: >-
    El Daño se suma durante toda la partida, sin pasar del que aún aguantaba la víctima. Curar no lo
    resta, y un Personaje que vuelve puede dar otro Frag.
team-starred:
  term: Estrellas.
  else: >-
    Un {@enemig}o que ha puntuado para una secundaria sin estrella queda gastado para las demás sin
    estrella del equipo, también las de tu compañero. Las que la llevan se suman a cualquiera, salvo
    que una carta diga otra cosa.
team-claims:
  term: Cobrar.
  else: >-
    Si un punto gastaría a un {@enemig}o que aún sirve a otra secundaria del equipo, espera a que lo
    cobres. Lo que quede sin cobrar se paga al final, en el orden en que se eligieron.
team-barring:
  term: Sin renuncias.
  else: >-
    Los demás puntos se anotan en el acto, aunque eso vete a alguien para otra secundaria. Veta solo a
    los que el punto necesite, empezando por los ya vetados.
team-traits: {tabletop: Claves, else: Rasgos}
team-traits-note:
  tabletop: "Las misiones distinguen a las unidades por estas claves de sus hojas de datos: {names}."
  else: Un Personaje tiene todos los rasgos que cumpla su carta.
team-stratagems-note:
  tabletop: "{@cualquier-jugador}"
  else: "{@cualquier-jugador} En las que se usan en una Activación, «tú» es solo ese Personaje."
cualquier-jugador: >-
  Cualquier jugador puede usar las que indique la misión, en el momento que dice cada una y tantas
  veces como pueda pagarlas.

# A mission's page.

team-board:
  term: Tablero.
  else: "Preparad el tablero {board} como muestra el mapa<, con {amount} {@marcadores}>."
marcadores: {amount.one: marcador, else: marcadores}
team-table:
  term: Mesa.
  else: >-
    Usad una mesa de {width} por {depth}<, con {amount} {@marcadores} como muestra el mapa>. Las zonas
    de despliegue entran {zone} desde los bordes largos.
team-picks:
  term tabletop: Secundarias.
  term: Elecciones.
  tabletop: "Cada jugador elige {amount} secundaria{@plural} y designa las unidades que pida cada carta."
  amount: >-
    Cada jugador nombra Capitán a uno de sus Personajes. Luego elige {amount} secundaria{@plural} y
    designa los Personajes que pida cada carta.
  else: Cada jugador nombra Capitán a uno de sus Personajes.
team-roll-off:
  term: Zonas.
  layouts: "{@quien-sume-mas} tira 1D6 para saber la disposición y elige una de sus dos zonas."
  else: "{@quien-sume-mas} elige zona, y el otro se queda con la opuesta."
quien-sume-mas: Todos tiran 1D6 y los compañeros suman; con empate, se repite. El equipo que sume más
team-deploy:
  term: Despliegue.
  tabletop: "{what}"
  else: "{what} Se despliega en la zona propia o en Contacto con ella."
team-deploy-by-player:
  tabletop: Empezando por el que no eligió zona, los equipos se turnan para desplegar todo el ejército de un jugador.
  else: Empezando por el que no eligió zona, los equipos se turnan para desplegar todos los Personajes de un jugador.
team-deploy-by-character:
  tabletop: Empezando por el que no eligió zona, los equipos se turnan para desplegar una unidad o dejarla en reserva.
  else: Empezando por el que no eligió zona, los equipos se turnan para desplegar un Personaje.
team-deploy-by-side:
  tabletop: El equipo que no eligió zona despliega sus dos ejércitos, y después lo hace el otro.
  else: El equipo que no eligió zona despliega todos sus Personajes, y después lo hace el otro.
team-first-turn:
  term: Quién empieza.
  tabletop: "El equipo que terminó antes de desplegar dice quién juega el primer turno.{@robo-turno}"
  else: "El equipo que terminó antes de desplegar dice quién empieza con la ficha de Underdog.{@robo-ficha}"
robo-turno: "< Si se lo queda, el otro tira 1D6 y se lo roba con un~{steal}.>"
robo-ficha: "< Si se la queda, el otro tira 1D6 y se la roba con un~{steal}.>"
team-underdog:
  term: Underdog.
  else: El equipo que sume menos [initiative] recibe la ficha de Underdog. Si hay empate, se sortea.
team-deploy-in-turn:
  term: Despliegue.
  else: >-
    El Underdog elige una Zona de Despliegue exterior y el otro equipo se queda con la opuesta. El Underdog dice
    qué equipo empieza. Los dos primeros jugadores, y tras ellos sus compañeros, colocan un Personaje
    cada uno en su zona o en Contacto con ella, y así sucesivamente.
team-primaries:
  term: "Primaria{@plural}."
  else: "{names}."
team-stratagems:
  term: "Estratagema{@plural}."
  else: "{names}."
team-battle-ends: "La partida acaba tras la ronda {rounds}. Gana quien tenga más puntos; con los mismos, hay empate."
team-rules-note: Hablan de «tú» a cualquier Personaje.
team-layouts: Disposiciones y sus cuadrantes
team-layout: {die: "Con {die}: zonas~{zone}~y~{opposite}", else: "Zonas {zone} y {opposite}"}
team-layout-row: "Disposición con un {die}: la zona {zone} y su opuesta."
team-stone: Piedra negra
team-stone-note: Antes de contar, tirad 1D6 para hallar la piedra negra. Puntúa el equipo que controle su marcador.
team-stone-place: {markers.list: "marcadores {markers}", else: "marcador {markers}"}
team-stone-worth: {shared: "{amount} punto{@plural} cada uno", else: "{amount} punto{@plural}"}
team-stone-row: "con {die}, {place} ({points})"
team-die: 1D6
team-marker: Marcador
team-marker-on-hex: "El marcador {number} está en la casilla {hex}."
team-marker-on-table: "Marcador {number}: a {left} de la izquierda y {top} de arriba."
team-key-table-zone: Zona de despliegue
team-key-reach: Distancia de control
team-key-terrain-reach: "Radio de {terrain}"
team-key-no-quarter: Las casillas blancas no son de ningún cuadrante.
team-schematic: El mapa es un esquema, sin escenografía. Los trazos separan los cuadrantes; cada aro es la distancia de control.

# The score sheet.

team-sheet-side: "Equipo {number}"
team-sheet-player: Jugador
team-sheet-captain: {tabletop: Señor de la guerra, else: Capitán}
team-sheet-command: Puntos de Mando
team-sheet-secondary: Secundaria
team-sheet-named: Designados y recuento
team-sheet-end: Final
team-sheet-total: Total
team-sheet-zone: Zona
team-sheet-first: Empieza
team-sheet-frags: Frags
team-sheet-used: Enemigos gastados
team-sheet-winner: Gana
team-sheet-date: Fecha

# Tokens.

team-cut-tokens:
  term: Juego en equipo
  else: Pega las filas en cartón antes de recortarlas. Cada jugador guarda sus Puntos de Mando.
team-cut-markers-hexadome:
  term: Marcadores
  else: Un marcador se deja plano en su casilla, encima del terreno que haya.
team-cut-markers-tabletop:
  term: Marcadores
  else: Se mide hasta el centro del marcador.
team-token-command: Mando
