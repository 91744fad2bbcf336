# Objectives, stratagems, and a tabletop mission's special rules.

# Forms: a (with its article) and plural.
units:
  as-plural: "{noun:plural}{@clase:plural}< {details}>"
  as-the: "{@los-las} {noun:plural}{@clase:plural}< {details}>"
  as-a: "{@un-una} {noun}{@clase}< {details}>"
  as-different: "{@un-una} {noun}{@clase} diferente< {details}>"
  as-own: "{@un-una} {noun}{@clase} tuy{@o-a}< {details}>"
  else: "{noun}{@clase}< {details}>"
clase:
  as-plural named enemy: " {@enemig}{@o-a}s designad{@o-a}s"
  as-plural named: " designad{@o-a}s"
  as-plural enemy: " {@enemig}{@o-a}s"
  named enemy: " {@enemig}{@o-a} designad{@o-a}"
  named: " designad{@o-a}"
  enemy: " {@enemig}{@o-a}"
  else: ""
enemig: {tabletop: enemig, else: Enemig}
ronda: {tabletop: ronda, else: Ronda}
zona-de-despliegue: {tabletop: zona de despliegue, else: Zona de Despliegue}
noun-captains: {as-plural: Capitanes, else: Capitán}
noun-warlords: {as-plural: señores de la guerra, else: señor de la guerra}
noun-units: {tags: feminine, as-plural: unidades, else: unidad}
noun-models: {tags: feminine, as-plural: miniaturas, else: miniatura}
units-of-warlord: de la unidad de un señor de la guerra
units-no-captain: {tabletop: sin rango de señor de la guerra, else: sin rango de Capitán}
units-with: {tabletop: "con la clave {traits}", else: "con el rasgo {traits}"}
units-without: {tabletop: "sin la clave {traits:nor}", else: "sin el rasgo {traits:nor}"}
units-health:
  models: "con {range} heridas"
  tabletop: "con {range} heridas por miniatura"
  else: "con {range} de [health] impresa"
units-toughest:
  tabletop: con más heridas por miniatura de su equipo
  else: con la mayor [health] impresa de su equipo
units-power: "de poder {range}"
units-models: "con {range} miniaturas al empezar la partida"
trait: "{name}< ({meaning})>"
trait-figure: "{range}~{icon}"
trait-attacks: {range: "{range} Ataques propios", else: sin Ataques propios}
trait-reach: "un Ataque de Alcance máximo {range}"

heading-primary: "Primaria<, máximo {max}>"
heading-secondary: {starred: "Secundaria con estrella<, máximo {max}>", else: "Secundaria<, máximo {max}>"}
heading-stratagem: "{amount} Punto{@plural} de Mando<: {moment}>"
primary-note: Los compañeros puntúan juntos, y cuenta toda baja enemiga.
unstarred-note: "Un {@enemig}o solo puntúa para una de las secundarias sin estrella de tu equipo."
claimed-note: "Tú decides cuándo cobrar estos puntos; al hacerlo, gastas a los {@enemig}os contados."
bars-note: "Si {units:a} ha contado para esta, ya no cuenta para {objectives:nor}."

naming:
  own amount.one: "Designa {units:own}{@por-rasgo}."
  own: "Designa hasta {amount} de tus {units:plural}{@por-rasgo}."
  amount.one: "Designa {units:a}{@por-rasgo}."
  else: "Designa hasta {amount} {units:plural}{@por-rasgo}."
por-rasgo:
  traits amount.one tabletop: ", que debe tener la clave {traits}"
  traits amount.one: ", que debe tener el rasgo {traits}"
  tabletop: "<, cada cual por una clave distinta de estas: {traits}>"
  else: "<, cada cual por un rasgo distinto de estos: {traits}>"
named-have: {amount.one: "tiene {ability}", else: "cada cual tiene {ability}"}
named-exposed: Ninguna regla impide elegir como blanco a una unidad designada.
named-proviso: "si es {units:a}"
named-own-regrouped: La que se divida o se una a otra deja de contar.
named-enemy-regrouped: Si una se divide o se une a otra, debes destruir todas sus partes.

objective-rule: "<{timing}: >{points} {reason}<, {proviso}>< ({limits})>"
objective-points: "{amount}~punto{@plural}"
list-commas: "{a}, {b}"
at-my-turn-starts: al inicio del turno de tu equipo
at-my-turn-ends: al final del turno de tu equipo
at-round-ends: "al final de cada {@ronda}"
at-game-ends: al final de la partida
in-rounds:
  single: "en la {@ronda} {rounds}"
  from: "desde la {@ronda} {from}"
  else: "en las {@ronda}s {rounds}"
in-last-round: "en la última {@ronda}"
span-my-turn-ends: en ese turno
span-round-ends: "en esa {@ronda}"
span-game-ends: en toda la partida
span-turn: en un mismo turno
span-round: "en una misma {@ronda}"
limit-turn: una vez por turno
limit-round: "una vez por {@ronda}"
limit-enemy: "una vez por {@enemig}o"
limit-game: una sola vez
limit-partner: {tabletop: también cuentan las unidades de tu compañero, else: también cuentan los Personajes de tu compañero}
limit-partner-deeds: también cuenta lo que haga tu compañero
only-note: "Solo cuentan {units:the}."
throughout-note: Para contar, debe haber empezado también el turno allí.
idle-note: No debe haber atacado en ese turno.
idle-table-note: No debe haber atacado ni intentado un poder psíquico en ese turno.

heridas: {tabletop amount.one: herida, tabletop: heridas, else: "[damage]"}
abatas: {tabletop: destruyas, else: envíes a la Enfermería}
abatas-a: {tabletop: destruyas, else: envíes a la Enfermería a}
abates-a:
  running tabletop: destruyes
  running: envías a la Enfermería a
  else: "has {@abatido}"
infliges: {running: infliges, else: has infligido}
abatido: {tabletop: destruido, else: enviado a la Enfermería a}
earn-damage-each:
  amount.one: "por cada {@heridas} que inflijas a {units:plural}< {span}>"
  else: "por cada {amount} {@heridas} que inflijas a {units:plural}< {span}>"
earn-damage-any: "si {@infliges} al menos {amount} {@heridas} a {units:plural}< {span}>"
earn-damage-more:
  tabletop: "si<, {span},> has infligido más heridas a {units:plural} que las sufridas por tu equipo"
  else: "si<, {span},> has infligido más [damage] a {units:plural} que el sufrido por tu equipo"
earn-frags-each:
  amount.one running: "cada vez que {@abatas-a} {units:a}< {span}>"
  amount.one: "por cada {units} que {@abatas}< {span}>"
  else: "por cada {amount} {units:plural} que {@abatas}< {span}>"
earn-frags-any:
  amount.one: "si {@abates-a} {units:a}< {span}>"
  else: "si {@abates-a} {amount} o más {units:plural}< {span}>"
earn-frags-more: "si<, {span},> has {@abatido} más {units:plural} que bajas ha sufrido tu equipo"
earn-losses-any:
  amount.one: "si el rival ha perdido {units:a}< {span}>"
  else: "si el rival ha perdido {amount} o más {units:plural}< {span}>"
earn-losses-more: "si<, {span},> el rival ha perdido más {units:plural} que tu equipo"
earn-named-damage-each:
  amount.one: "por cada {@heridas} que inflijas al {@enemig}o designado< {span}>"
  else: "por cada {amount} {@heridas} que inflijas al {@enemig}o designado< {span}>"
earn-named-damage-any: "por infligir al menos {amount} {@heridas} al {@enemig}o designado< {span}>"
earn-named-frags-each: "cada vez que {@abatas} al {@enemig}o designado< {span}>"
earn-named-frags-any:
  tabletop: "por destruir al enemigo designado< {span}>"
  else: "por enviar a la Enfermería al Enemigo designado< {span}>"
earn-named-characters-any:
  tabletop: "si tu unidad designada está {where}"
  else: "si tu Personaje designado está {where}"
guarnecido: "< con {units:own} allí>"
earn-markers-each: "por cada marcador que controle tu equipo{@guarnecido}"
earn-markers-any:
  amount.one: "si tu equipo controla algún marcador{@guarnecido}"
  else: "si tu equipo controla {amount} o más marcadores{@guarnecido}"
earn-markers-more: "si tu equipo controla más marcadores que el rival{@guarnecido}"
earn-characters-each: "por cada {units} que tengas {where}"
earn-characters-any:
  amount.one: "si tienes {units:a} {where}"
  else: "si tienes {amount} o más {units:plural} {where}"
earn-characters-more: "si tienes más {units:plural} {where} que el rival"
earn-quarters-each: "por cada cuadrante en el que tengas {units:different}"
earn-quarters-any:
  amount.one: "si tienes {units:a} en algún cuadrante"
  amount.is-4: "si tienes {units:different} en cada cuadrante"
  else: "si tienes {units:different} en cada uno de {amount} cuadrantes"
earn-quarters-more: "si tienes {units:different} en más cuadrantes que el rival"
en-que-parte: {wholly: "por completo ", partly: "al menos en parte ", else: ""}
area-near: "{@en-que-parte}a {distance} o menos de {place}"
area-enemy-zone: "{@en-que-parte}en la {@zona-de-despliegue} enemiga"
area-own-zone: "{@en-que-parte}en tu {@zona-de-despliegue}"
place-centre: el centro
inches: "{amount}”"
hexes: "{amount}~casilla{@plural}"

borrow-moment: cuando tu compañero haga algo que puntuaría para una de tus secundarias
borrow-effect:
  tabletop: >-
    Cuéntalo también para tus secundarias. Puede ser un golpe, o dónde están sus unidades en un
    momento de puntuar.
  else: >-
    Cuéntalo también para tus secundarias. Puede ser un golpe, o dónde están sus Personajes en un
    momento de puntuar.
reminder: "{name}: {text}"
terrain-reminder:
  distance: "Quien esté a {distance} o menos de esta ficha tiene {ability}"
  else: "Quien esté en la casilla de esta ficha tiene {ability}"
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
