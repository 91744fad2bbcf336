# Objectives, stratagems, and a tabletop mission's special rules.

# Forms: a (with its article) and plural.
units:
  as-plural: "{noun:plural}{@clase:plural}< {details}>"
  as-a: "{@un-una} {noun}{@clase}< {details}>"
  as-different: "{@un-una} {noun}{@clase} diferente< {details}>"
  as-own: "{@un-una} {noun}{@clase} tuy{@o-a}< {details}>"
  else: "{noun}{@clase}< {details}>"
clase:
  as-plural named enemy: " enemig{@o-a}s designad{@o-a}s"
  as-plural named: " designad{@o-a}s"
  as-plural enemy: " enemig{@o-a}s"
  named enemy: " enemig{@o-a} designad{@o-a}"
  named: " designad{@o-a}"
  enemy: " enemig{@o-a}"
  else: ""
noun-captains: {as-plural: Capitanes, else: Capitán}
noun-warlords: {as-plural: señores de la guerra, else: señor de la guerra}
noun-units: {tags: feminine, as-plural: unidades, else: unidad}
noun-models: {tags: feminine, as-plural: miniaturas, else: miniatura}
units-of-warlord: de la unidad de un señor de la guerra
units-no-captain: {tabletop: sin rango de señor de la guerra, else: sin rango de Capitán}
units-with: {tabletop: "con la clave {traits}", else: "con el rasgo {traits}"}
units-without: {tabletop: "sin la clave {traits:nor}", else: "sin el rasgo {traits:nor}"}
units-health: {tabletop: "con {range} heridas por miniatura", else: "con {range} de [health] impresa"}
units-toughest:
  tabletop: con más heridas por miniatura de su equipo
  else: con la mayor [health] impresa de su equipo
units-power: "de poder {range}"
units-models: "de {range} miniaturas al empezar"
trait: "{name}< ({meaning})>"
trait-figure: "{range}~{icon}"
trait-attacks: {range: "{range} Ataques propios", else: sin Ataques propios}
trait-reach: "un Ataque de Alcance máximo {range}"

heading-primary: "Primaria<, máximo {max}>"
heading-secondary: {starred: "Secundaria con asterisco<, máximo {max}>", else: "Secundaria<, máximo {max}>"}
heading-stratagem: "{amount} Punto{@plural} de Mando<: {moment}>"
primary-note: Los compañeros puntúan juntos, y cuenta toda baja enemiga.
unstarred-note: Un enemigo solo puntúa para una de las secundarias sin asterisco de tu equipo.
claimed-note: Tú decides cuándo cobrar estos puntos; al hacerlo, gastas a los enemigos contados.
bars-note: "Quien haya puntuado para esta ya no puede puntuar para {objectives:nor}."

naming:
  own amount.one: "Designa {units:own}{@por-rasgo}."
  own: "Designa hasta {amount} de tus {units:plural}{@por-rasgo}."
  amount.one: "Designa {units:a}{@por-rasgo}."
  else: "Designa hasta {amount} {units:plural}{@por-rasgo}."
por-rasgo: {traits amount.one: ", que debe ser {traits}", else: "<, cada cual por una categoría distinta de estas: {traits}>"}
named-have: {amount.one: "tiene {ability}", else: "cada cual tiene {ability}"}
named-exposed: Ninguna regla impide elegir como blanco a una unidad designada.
named-own-regrouped: La que se divida o se una a otra deja de contar.
named-enemy-regrouped: Si una se divide o se une a otra, debes destruir todas sus partes.

objective-rule: "<{timing}: >{points} {reason}< {span}>< ({limits})>"
list-commas: "{a}, {b}"
at-my-turn-starts: al inicio del turno de tu equipo
at-my-turn-ends: al final del turno de tu equipo
at-round-ends: al final de cada ronda
at-game-ends: al final de la partida
in-rounds: {single: "en la ronda {rounds}", from: "desde la ronda {from}", else: "en las rondas {rounds}"}
in-last-round: en la última ronda
span-my-turn-ends: en ese turno
span-round-ends: en esa ronda
span-game-ends: en toda la partida
span-turn: en un mismo turno
span-round: en una misma ronda
limit-turn: una vez por turno
limit-round: una vez por ronda
limit-enemy: una vez por cada cual
limit-game: una sola vez
limit-partner: también cuenta lo de tu compañero
throughout-note: Solo cuenta quien también haya empezado el turno allí.
idle-note: No cuenta quien haya atacado en ese turno.
idle-table-note: No cuenta quien haya atacado o intentado un poder psíquico en ese turno.

heridas: {tabletop amount.one: herida, tabletop: heridas, else: "[damage]"}
abatas: {tabletop: destruyas, else: envíes a la Enfermería}
abatido: {tabletop: destruido, else: enviado a la Enfermería a}
earn-damage-each:
  amount.one: "por cada {@heridas} que inflijas a {units:plural}"
  else: "por cada {amount} {@heridas} que inflijas a {units:plural}"
earn-damage-any: "si has infligido al menos {amount} {@heridas} a {units:plural}"
earn-damage-more:
  tabletop: "si has infligido más heridas a {units:plural} que el rival a tu equipo"
  else: "si has infligido más [damage] a {units:plural} que el rival a tu equipo"
earn-frags-each:
  amount.one: "por cada {units} que {@abatas}"
  else: "por cada {amount} {units:plural} que {@abatas}"
earn-frags-any:
  amount.one: "si has {@abatido} {units:a}"
  else: "si has {@abatido} {amount} o más {units:plural}"
earn-frags-more: "si has {@abatido} más {units:plural} que bajas has sufrido"
guarnecido: "< con {units:own} allí>"
earn-markers-each: "por cada marcador que controle tu equipo{@guarnecido}"
earn-markers-any:
  amount.one: "si tu equipo controla algún marcador{@guarnecido}"
  else: "si tu equipo controla {amount} o más marcadores{@guarnecido}"
earn-markers-more: "si tu equipo controla más marcadores que el rival{@guarnecido}"
earn-characters-each: "por cada {units} que tengas {where}"
earn-characters-any:
  amount.one: "si tienes {units:a} {where}"
  else: "si tienes {amount} {units:plural} {where}"
earn-characters-more: "si tienes más {units:plural} {where} que el rival"
earn-quarters-each: "por cada cuadrante en el que tengas {units:different}"
earn-quarters-any:
  amount.one: "si tienes {units:a} en algún cuadrante"
  amount.is-4: "si tienes {units:different} en cada cuadrante"
  else: "si tienes {units:different} en cada uno de {amount} cuadrantes"
earn-quarters-more: "si tienes {units:different} en más cuadrantes que el rival"
en-que-parte: {wholly: "por completo ", partly: "al menos en parte ", else: ""}
area-near: "{@en-que-parte}a {distance} o menos de {place}"
area-enemy-zone: "{@en-que-parte}en la zona de despliegue enemiga"
area-own-zone: "{@en-que-parte}en tu zona de despliegue"
place-centre: el centro
inches: "{amount}”"
hexes: "{amount} casilla{@plural}"

borrow-moment: cuando tu compañero haga algo que puntuaría para una de tus secundarias
borrow-effect: Cuenta esa acción también como tuya.
lighting-moment: en tu fase de movimiento
lighting: >-
  Una de tus miniaturas a {near} o menos de un marcador lo prende<, si {rule} sigue en vigor>. Hasta
  tu siguiente fase de movimiento, toda unidad a {far} o menos de él al final de una fase de
  movimiento, haya movido o no, sufre 1D{die} heridas mortales.

table-effect: "<{rounds}: >{@los-las-de-units} {units:plural}< {where}> {gets}"
los-las-de-units: {units.noun.feminine: las, else: los}
table-near:
  starting: "que empiecen su fase de movimiento {@en-que-parte}a {distance} o menos de {@un-marcador}"
  else: "que estén {@en-que-parte}a {distance} o menos de {@un-marcador}"
un-marcador: "un marcador< controlado por una unidad amiga con la clave {holder}>"
gets-cover: están a cubierto
gets-securing: controlan un marcador frente a cualquier número de enemigos sin esta regla
gets-leadership: "tienen +{by} a Liderazgo"
gets-move: "mueven {by} más"
gets-shooting-range: "disparan {by} más lejos"
table-fades: Antes de cada ronda desde la segunda, tira un dado. Un resultado menor que el número de esa ronda pone fin a esta regla.
