# How sentences and lists are put together, and the words for pieces, hexes and amounts.
# Keys in Spanish are this locale's own helpers.

contractions: {a el: al, de el: del, con ti: contigo}

text: "{body:*}"
sentence: {heading: "{body}", else: "{body}."}
quoted: "«{body}»"
bracketed: {as-plural: "({body:plural})", else: "({body})"}
lead-in: ":"
orders: "{steps:*}"
y-e: {b.starts-hie: "y", b.starts-hi: e, b.starts-i: e, else: "y"}
list-and: {last as-nor: "{a} ni {b}", last: "{a} {@y-e} {b}", else: "{a}, {b}"}
list-both: "{a} {@y-e} {b}"
list-or:
  last as-nor: "{a} ni {b}"
  last b.starts-o: "{a} u {b}"
  last b.starts-ho: "{a} u {b}"
  last: "{a} o {b}"
  else: "{a}, {b}"
list-or-else: {as-if: "{a}, o si {b}", else: "{a}, o bien {b}"}
list-then: {last: "{a} y luego {b}", else: "{a}, luego {b}"}
list-also: "{a}, {@y-e} {b}"
list-sentences: "{a} {b}"
list-details: "{a} {b}"
one-or-other: {as-plural: "({options:*})", else: "({options})"}

# `who` as a subject, which "tú" never is, and the verbs that agree with it.
sujeto: {who.you: "", else: "{who:bare} "}
as-a-an: {who.you: as, who.one: a, else: an}
es-e-en: {who.you: es, who.one: e, else: en}
ser: {who.you: eres, who.one: es, else: son}
estar: {who.you: estás, who.one: está, else: están}
tiene: "{@sujeto}tien{@es-e-en}"
no-tiene: "{@sujeto}no tien{@es-e-en}"
puede: "{@sujeto}pued{@es-e-en}"
no-puede: "{@sujeto}no pued{@es-e-en}"

# `who` as a direct object: people take "a", things don't.
a-quien:
  who.noun.thing: "{who:*}"
  who.head.noun.thing: "{who:*}"
  else: "a {who:*}"
te-o-a-quien: {who.you: te, else: " {@a-quien:bare}"}

# Endings that agree with `noun`, and with `amount`.
o-a: {noun.feminine: a, else: o}
un-una: {noun.feminine: una, else: un}
el-la: {noun.feminine: la, else: el}
los-las: {noun.feminine: las, else: los}
plural: {amount.one: "", amount.number.one: "", else: s}

# Names
self: ti
named: "{name}"
target: el Objetivo
their-target: su Objetivo
target-of-action: el Objetivo de esa Acción
other-roller: el oponente en la Tirada
target-or-roller: el Objetivo de quien tira (en una Tirada Enfrentada, su oponente)
rolling-enemy: el Enemigo que tira
other-revealed: el otro Personaje revelado
dealer: el causante del daño
victim: la pieza dañada
fragged: el Personaje enviado a la Enfermería
pushed: la pieza Desplazada
moved: la pieza movida
attacker: el Atacante
now-active: el Personaje de esta Activación
active: el Personaje activo
imposer: quien puso esta ficha
placer: quien puso este terreno
each: {noun.feminine: "esa {noun}", else: "ese {noun}"}
that: {noun.feminine: "esa {noun}", else: "ese {noun}"}
chosen:
  plural: "{@los-las} {noun:plural} elegid{@o-a}s"
  else: "{@el-la} {noun} elegid{@o-a}"
chosen-any: "un{@o-a} de {@los-las} {noun:plural} elegid{@o-a}s"
labelled: {plural: "{@los-las} {noun:plural}~{label}", else: "{@el-la} {noun}~{label}"}
labelled-any: "un{@o-a} de {@los-las} {noun:plural}~{label}"

# Groups. Forms: bare (los), all (todos los), each (cada), none (ningún) and plural.
noun-enemies: {as-plural: Enemigos, else: Enemigo}
noun-allies: {as-plural: Aliados, else: Aliado}
noun-characters: {as-plural: Personajes, else: Personaje}
noun-minions: {as-plural: Esbirros, else: Esbirro}
noun-obstacles: {tags: thing, as-plural: Obstáculos, else: Obstáculo}
noun-pieces: {tags: thing feminine, as-plural: piezas, else: pieza}
noun-fighters: {as-plural: Personajes o Esbirros, else: Personaje o Esbirro}
noun-sort: {as-plural: "Esbirros {minion}", else: "Esbirro {minion}"}
noun-obstacle-sort: {tags: thing, as-plural: "Obstáculos {terrain}", else: "Obstáculo {terrain}"}
noun-among-allies: {as-plural: "{noun:plural} Aliados", else: "{noun} Aliado"}
noun-among-enemies: {as-plural: "{noun:plural} Enemigos", else: "{noun} Enemigo"}
noun-yours: {as-plural: "{noun:plural} tuyos", else: "{noun} tuyo"}
group:
  as-none: "{head:*}< {details}>"
  as-each: "{head:*}< {details}>"
  as-plural: "{head:*}< {details:plural}>"
  head.several: "{head:*}< {details:plural}>"
  head.every as-bare: "{head:*}< {details:plural}>"
  head.every as-all: "{head:*}< {details:plural}>"
  else: "{head:*}< {details}>"
one:
  as-each: "cada {@otro}{noun}"
  as-none: "{@ninguno}"
  as-plural: "{@otros}{noun:plural}"
  other: "{@otro}{noun}"
  else: "{@un-una} {noun}"
every:
  as-none: "{@ninguno}"
  as-plural: "{@otros}{noun:plural}"
  as-bare: "{@los-las} {@otros}{noun:plural}"
  as-all: "tod{@o-a}s {@los-las} {@otros}{noun:plural}"
  else: "cada {@otro}{noun}"
several:
  as-each up-to: "cada {@otro}{noun} que elijas (hasta {up-to})"
  as-each: "cada {@otro}{noun} que elijas"
  up-to other: "hasta {@otros}{up-to} {noun:plural}"
  up-to: "hasta {up-to} {noun:plural}"
  else: "cualquier número de {@otros}{noun:plural}"
otro: {other: "otr{@o-a} ", else: ""}
otros: {other: "otr{@o-a}s ", else: ""}
ninguno: {noun.feminine: "ninguna {@otro}{noun}", else: "ningún {@otro}{noun}"}
hex: "una casilla< {details}>"
blocked-hex: "una casilla bloqueada< {details}>"
taken-hex: "una casilla bloqueada u ocupada< {details}>"
nearest-hex: {only: "la casilla {details}", else: "la casilla {details} más cercana a la pieza movida (cuenta la suya)"}
nearest: {details: "{details:*} (de esos, a la menor distancia de {piece}{@itself})", else: "a la menor distancia de {piece}{@itself}"}
itself: {piece.you: "", else: ", sin contar esa pieza"}
your-choice: de tu elección
their-choice: de su elección

# What narrows a noun down, in words that have no gender. With `who`, the same as a statement.
esta: {who: "{@sujeto}{@estar} ", else: ""}
con: {who: "{@tiene}", else: con}
sin: {who: "{@no-tiene}", else: sin}
range: "{icon}~{figures}"
next-to: "{@esta}en Contacto con {origin}"
at-range: "{@esta}a {range}< de {origin}>"
in-sight:
  origin.you: "{@esta}en tu Línea de Visión"
  else: "{@esta}en la Línea de Visión de {origin}"
in-range: "{@esta}dentro del Alcance"
out-of-range: "{@esta}fuera del Alcance"
in-terrain: "{@esta}en una casilla con {terrain}"
in-line: "{@esta}en línea recta de casillas con {origin}"
put-by: {putter.you: "{token} (que hayas puesto tú)", else: "{token} (que haya puesto {putter})"}
with-terrain: "con {terrain}"
holding: "con {piece}"
unoccupied: sin ninguna pieza
occupied: bloqueada u ocupada
blocked: bloqueada
unblocked: no bloqueada
at-hex: "de coordenadas {hex}"
with-marker: "con {marker}"
marker-any: un marcador
marker-held: un marcador que controle tu equipo
marker-held-by-captain: un marcador que controle un Capitán Aliado
marker-held-by-rival: un marcador que controle el rival
being-captain: {who.many: "{@sujeto}son Capitanes", who: "{@sujeto}{@ser} Capitán", else: con rango de Capitán}
not-captain: {who.many: "{@sujeto}no son Capitanes", who: "{@sujeto}no {@ser} Capitán", else: sin rango de Capitán}
in-zone: "{@esta}en {zone}"
outside-zone:
  zone.zone-deployment: "{@esta}fuera de las Zonas de Despliegue"
  else: "{@esta}fuera de {zone}"
zone-scoring: la Zona de Anotación
zone-deployment: una Zona de Despliegue
zone-own: la zona inicial de tu equipo
zone-rival: la zona inicial de tu rival
on-board: "{@esta}en el HexaDome"
on-bench: "{@esta}en el Banquillo"
on-infirmary: "{@esta}en la Enfermería"
of-sort:
  who: "{@sujeto}{@ser} un Esbirro {minion}"
  as-plural: "que sean Esbirros {minion}"
  else: "que sea un Esbirro {minion}"
of-obstacle-sort:
  who: "{@sujeto}{@ser} un Obstáculo {terrain}"
  as-plural: "que sean Obstáculos {terrain}"
  else: "que sea un Obstáculo {terrain}"
activated: "{@con} la Activación ya empezada o saltada en esta Ronda"
not-activated: "{@con} la Activación aún por llegar en esta Ronda"
under: {origin.you: en tu casilla, origin.hex: "en {origin}", else: "en la casilla de {origin}"}
on-board-or-bench: "{@esta}en el HexaDome o el Banquillo"
being:
  who.you piece.you: eres tú
  who piece.you: "eres {who}"
  who.many: "{who} son {piece:plural}"
  who: "{@sujeto}{@ser} {piece}"
  piece.you: que seas tú
  as-plural: "que sean {piece:plural}"
  else: "que sea {piece}"
other-than:
  who.you piece.you: no eres tú
  who piece.you: "no eres {who}"
  who: "{@sujeto}no {@ser} {piece}"
  piece.you: aparte de ti
  else: "aparte de {piece}"
# Not "del equipo", which after a range would say where it is measured from.
on-side: {piece.you: "{@esta}en tu equipo", else: "{@esta}en el equipo de {piece}"}
any-state: {as-nor: ningún Estado, else: algún Estado}
estados: {states.any-state: "{states:*}", else: "el Estado {states:*}"}
with-state: "{@con} {@estados}"
without-state: "{@sin} {@estados:nor}"
imposed-by: "{tokens:*} (de antes, por obra de {imposer})"
with-resource: "{@con} algo de {resource}"
carrying: {who: "{@sujeto}llev{@as-a-an} {terrain}", else: "llevando {terrain}"}
damaged: "{@con} [damage]"
undamaged: "{@sin} [damage]"
with-figure: "{@con} {range}~{icon}"
with-value: "{@con} un valor de {value} de {bounds}"
value-initiative: "[initiative]"
value-speed: "[speed]"
value-energy: "[energy]"
value-health: "[health]~total"
bounds-exactly: "exactamente {number}"
bounds-at-least: "{number} o más"
bounds-at-most: "{number} o menos"
bounds-between: "entre {low} y {high}"
lowered: "{@con} un Estado que reduce {icon}"
seeing: "{@con} Línea de Visión hacia {piece}"
in-cover: "{@con} Cobertura frente a {piece}"
out-of-cover: "{@sin} Cobertura frente a {piece}"
being-active: {who: "{@sujeto}{@ser} el Personaje activo", else: en plena Activación}
not-active: {who: "{@sujeto}no {@ser} el Personaje activo", else: aparte del Personaje activo}

# Conditions
condition:
  if: "si {if:if}<, salvo si {unless:if}>"
  else: "salvo si {unless:if}"
conditional: "{condition}, {effect}"
not-so: "no se cumple que {claim}"
there-is: "hay {piece}"
there-is-no: "no hay {piece:none}"
is-greater: "{number:number} es mayor que {floor:number}"
is-no-greater: "{number:number} no es mayor que {floor:number}"
number-is: "{number:number} es {range}"
being-underdog: eres el Underdog
not-underdog: no eres el Underdog
caused-by: "lo causa el Estado {state}"
succeeded: te queda algún [success]
failed: no te queda ningún [success]

# Amounts. A unit follows "por cada"; its form `number` names how many there are.
amount-that-much: X
amount-all: {as-feminine: todas las, as-mass: todo el, else: todos los}
amount-any: {as-mass: cualquier cantidad de, else: cualquier número de}
up-to: "hasta {number}"
plus: {as-change: "aumenta en {number}", else: "+{number}"}
minus: {as-change: "se reduce en {number}", else: "−{number}"}
times:
  number.any: "cualquier número de {icons}"
  else: "{number}~×~{icons}"
multiple: "{factor}~×~{number}"
per:
  unit.unit-pieces: "{effect:*} por {unit}< (contando hasta {max})>"
  else: "{effect:*} por cada {unit}< (contando hasta {max})>"
per-letter:
  unit.unit-pieces: "{effect:*} ({letter} es {each} por {unit}<, contando hasta {max}>)"
  else: "{effect:*} ({letter} es {each} por cada {unit}<, contando hasta {max}>)"
beyond: "{unit} por encima de {floor:number}"
que-tiene: {who.you: que tienes, else: "que tien{@es-e-en} {who:bare}"}
que-tenga: {who.you: que tengas, else: "que teng{@as-a-an} {who:bare}"}
unit-pieces:
  as-number: "el número de {who:plural}"
  else: "{who:each}"
unit-damage: {as-number: "el [damage] {@que-tiene}", else: "[damage] {@que-tenga}"}
unit-token:
  as-number: "el número de fichas de {@estado} {@que-tiene}"
  else: "ficha de {@estado} {@que-tenga}"
estado: {state: "{state}", else: Estado}
unit-symbol:
  as-number: "el número de {icon} de {@su-tirada}"
  else: "{icon} de {@su-tirada}"
in-outer-roll: "{unit:*} anterior a esta"
su-tirada: {who.you: tu Tirada, else: "la Tirada de {who:bare}"}
unit-attribute:
  as-number who.you: "tu {icon}"
  as-number who.many: "el total de {icon} de {who:bare}"
  as-number: "el valor de {icon} de {who}"
  who.you: "punto de tu {icon}"
  else: "punto de {icon} de {who:bare}"
unit-number: {as-number: "{x}", else: "punto de {x}"}
unit-resource: {as-number: "la cantidad de {resource} {@que-tiene}", else: "punto de {resource} {@que-tenga}"}
unit-damage-dealt: {as-number: "el [damage] infligido con esta Acción", else: "[damage] infligido con esta Acción"}
unit-damage-dealt-to:
  as-number: "el [damage] infligido a {to} con esta Acción"
  else: "[damage] infligido a {to} con esta Acción"
unit-movement-spent:
  as-number: el número de Puntos de Movimiento consumidos en esta Activación
  else: Punto de Movimiento consumido en esta Activación
unit-action-points:
  as-number: el número de Puntos de Acción sin consumir
  else: Punto de Acción sin consumir
unit-tactic-in-hand: {as-number: el número de Tácticas en tu mano, else: Táctica en tu mano}
unit-rival-tactic:
  as-number: el número de Tácticas en la mano del rival
  else: Táctica en la mano del rival
unit-point: {as-number: el número de Puntos de Victoria de tu bando, else: Punto de Victoria de tu bando}
unit-rival-point: {as-number: el número de Puntos de Victoria del rival, else: Punto de Victoria del rival}
unit-every: "grupo completo de {every} en {number:number}"
excess: "el exceso de {unit:number} sobre {floor:number}"
unit-round: {as-number: el número de la Ronda, else: Ronda empezada}

# Durations
lasting: "{until}, {effect}"
ending-sooner: "{effect} (esto termina {moment})"
after-this-roll: "a partir del final de esta Tirada: {effect}"
before-this-roll: "antes de la Tirada de esta Acción, {effect}"
durante: {as-end: hasta el final de, as-once: en, else: durante}
until-roll-ends: "{@durante:*} esta Tirada"
until-action-ends: "{@durante:*} esta Acción"
until-activation-ends: "{@durante:*} esta Activación"
until-comparison-ends: "{@durante:*} esta comparación"
until-turn-ends: "{@durante:*} este Turno"
until-round-ends: "{@durante:*} esta Ronda"
until-my-next-activation:
  as-once: "antes de {@proxima-activacion}"
  else: "hasta {@proxima-activacion}"
proxima-activacion: {who.you: tu próxima Activación, else: "la próxima Activación de {who}"}
until-game-ends: {as-once: en lo que queda de partida, else: hasta el final de la partida}
