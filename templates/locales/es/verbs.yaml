# Steps, as orders to the player ("tú"). The form `infinitive` follows "puedes" and "para".

ar: {as-infinitive: ar, else: a}
ir: {as-infinitive: ir, else: e}
pon: {as-infinitive: poner, else: pon}
elige: {as-infinitive: elegir, else: elige}
convierte: {as-infinitive: convertir, else: convierte}
quita:
  who.you: {as-infinitive: quitarte, else: quítate}
  else: "quit{@ar:*}"
a-otro: {who.you: "", else: " a {who:*}"}

damage:
  shared: "inflig{@ir:*} {amount:mass} [damage] a {who:bare} (reparte como quieras)"
  who.you: "sufr{@ir:*} {amount:mass} [damage]"
  else: "inflig{@ir:*} {amount:mass} [damage] a {who}"
same-to-each: "{effect:*} (lo mismo a cada uno)"
frag:
  who.you: "sufr{@ir:*} un Frag directo {@irreducible}"
  else: "inflig{@ir:*} un Frag directo a {who} {@irreducible}"
irreducible: "(como [damage] que no se puede reducir ni desviar)"
heal:
  shared: "cur{@ar:*} {amount:mass} [damage] a {who:bare} (reparte como quieras)"
  who.you as-infinitive: "curarte {amount:mass} [damage]"
  who.you: "cúrate {amount:mass} [damage]"
  else: "cur{@ar:*} {amount:mass} [damage] a {who}"
prevent:
  amount.all: "evit{@ar:*} {what}"
  amount.any: "evit{@ar:*} cualquier cantidad de {what}"
  what.that-healing-incoming: "evit{@ar:*} {amount} punto{@plural} de {what}"
  else: "evit{@ar:*} {amount} de {what}"
revive:
  who.you: "pas{@ar:*} de la Enfermería al Banquillo< con {damage:mass} [damage] (sin llegar al Frag)>"
  else: "pas{@ar:*} {@a-quien} de la Enfermería al Banquillo< con {damage:mass} [damage] (sin llegar al Frag)>"
redirect:
  what.that-damage-incoming who.you: "sufr{@ir:*} tú ese [damage] en su lugar"
  what.that-damage-incoming: "desv{@iar:*} ese [damage] a {who}"
  who.you: "pas{@ar:*} a ser el Objetivo de ese Ataque"
  else: "{@convierte:*} {@a-quien} en el Objetivo de ese Ataque"
iar: {as-infinitive: iar, else: ía}

displace: "{@desplaza:*}{@cuanto}< hacia {towards}>< en dirección opuesta a {away-from}>< a {to}>"
desplaza:
  who.you as-infinitive: Desplazarte
  who.you: Desplázate
  else: "Desplaz{@ar:*} {@a-quien}"
cuanto:
  steps.one: " hasta 1 casilla"
  steps.number.one: " {steps} casilla"
  steps.up-to: " {steps} casillas"
  steps.any: " {steps} casillas"
  steps: " hasta {steps} casillas"
  else: ""
push: "{@desplaza:*} {amount:feminine} casilla{@plural} en línea recta< hacia {towards}>< en dirección opuesta a {away-from}>"
push-stopped: "{push:*} y, si algo corta el recorrido, {effect}"
move-then:
  bound: "{move:*} (solo adonde lo que sigue sea posible); después, {effect}"
  else: "{move:*}; si lo haces, {effect}"
place:
  who.group who.one: "{@elige:*} {@a-quien} y {@colocalo:*} {@destino}"
  who.group: "{@elige:*} {@a-quien:all} y {@colocalo:*}s {@destinos}"
  who.you as-infinitive: "Colocarte {@destino}"
  who.you: "Colócate {@destino}"
  who.many: "Coloc{@ar:*} {@a-quien} {@destinos}"
  else: "Coloc{@ar:*} {@a-quien} {@destino}"
colocalo:
  who.head.noun.feminine: {as-infinitive: Colocarla, else: Colócala}
  else: {as-infinitive: Colocarlo, else: Colócalo}
destino: {where.next-to: "{where}", else: "en una Casilla Libre< {where}>"}
destinos: {where.next-to: "{where}", else: "en Casillas Libres< {where}>"}
swap:
  who.you: "intercambi{@ar:*} tu posición con la de {other}"
  other.you: "intercambi{@ar:*} la posición de {who} con la tuya"
  else: "intercambi{@ar:*} la posición de {who} con la de {other}"

impose:
  who.you as-infinitive: "imponerte {@impuesto}< {until:end} como mucho>"
  who.you: "imponte {@impuesto}< {until:end} como mucho>"
  as-infinitive: "imponer {@impuesto} a {who}< {until:end} como mucho>"
  else: "impón {@impuesto} a {who}< {until:end} como mucho>"
impuesto: {amount: "{@fichas} de {state}", else: "{state}"}
fichas: "{amount:feminine} ficha{@plural}"
tokens:
  amount.all states.list: "los Estados {states}"
  amount.all states: "el Estado {states}"
  amount.all: "todos los Estados< (salvo {except})>"
  states: "{@fichas} de {states}"
  else: "{@fichas} de Estado< (salvo {except})>"
clear: "{@quita:*} {tokens}{@a-otro}"
turn:
  who.you: "gir{@ar:*} al lado {side} {tokens} de tu carta"
  else: "gir{@ar:*} al lado {side} {tokens} de {who}"
turn-over:
  who.you: "d{@ar:*} la vuelta a {tokens} de tu carta (de rojo a azul o de azul a rojo)"
  else: "d{@ar:*} la vuelta a {tokens} de {who} (de rojo a azul o de azul a rojo)"
transfer:
  who.you: "pas{@ar:*} {tokens} de tu carta a {to} (por el lado rojo)"
  to.you: "pas{@ar:*} {tokens} de {who} a tu carta (por el lado rojo)"
  else: "pas{@ar:*} {tokens} de {who} a {to} (por el lado rojo)"
side-red: rojo
side-blue: azul
flip:
  who.you: "d{@ar:*} la vuelta a tu carta"
  who.group: "d{@ar:*} la vuelta a la carta de {who} (si tiene dos caras)"
  else: "d{@ar:*} la vuelta a la carta de {who}"

the-roll:
  who.you: tu Tirada
  who.target: la Tirada del rival
  else: "la Tirada de {who}"
rival-picks: "{effect:*} (a elección del rival)"
dice: {colours: "{amount} {colours}", else: "{amount} dado{@plural}"}
add: "añad{@ir:*} {dice} a {roll}"
replace:
  who.you: "tir{@ar:*} {dice} en lugar de tus dados impresos"
  else: "us{@ar:*} {dice} en lugar de los dados impresos de {roll}"
convert: "{@convierte:*} {amount} {old} de {roll} en {new}"
keep:
  dice: "{@elige:*} un {dice} de {roll} y retir{@ar:*} todo lo demás (esa Tirada ya no puede ganar dados)"
  else: "{@elige:*} un dado (no un símbolo fijo) de {roll} y retir{@ar:*} todo lo demás (esa Tirada ya no puede ganar dados)"
before-tactics: "{effect:*} (antes de cualquier Táctica o Habilidad)"
drop: "retir{@ar:*} {dice} de {roll}"
reroll:
  as-infinitive: "volver a tirar {dice} de {roll}"
  else: "vuelve a tirar {dice} de {roll}"
set-face: "gir{@ar:*} {dice} de {roll} a cualquier cara"
dice-except: "{dice} (salvo {colours})"
opposed:
  who.you: "{dice} en Tirada Enfrentada contra tu {pool}"
  else: "{dice} en Tirada Enfrentada contra la {pool} de {who} (sin Tirada si no es un Personaje Enemigo)"
cancel: "anul{@ar:*} {amount} {symbols} de {roll}"
roll-dice: "tir{@ar:*} {dice}"
roll-and: "{roll:*} y, {outcome}"
roll-then: "{roll:*}: {outcomes}"
roll-success: "con algún [success], {effect}"
roll-failure: "sin ningún [success], {effect}"
contest-success: "si te queda algún [success], {effect}"
contest-failure: "si no te queda ningún [success], {effect}"
tally-success: "por cada [success], {effect}"
tally-special: "por cada [special], {effect}"
throw:
  below: "tir{@ar:*} 1D{sides}< (el resultado es {x})> y, si sale menos que {below:number}, {effect}"
  else: "tir{@ar:*} 1D{sides}< (el resultado es {x})> y, después, {effect}"

action-points:
  equal-to: "tantos Puntos de Acción como indique {equal-to:number}"
  else: "{amount} Punto{@plural} de Acción"
movement-points:
  equal-to: "tantos Puntos de Movimiento como indique {equal-to:number}"
  else: "{amount} Punto{@plural} de Movimiento"
resource-amount:
  equal-to: "tantos puntos de {resource} como indique {equal-to:number}"
  else: "{amount} punto{@plural} de {resource}"
gain:
  who.you as-infinitive: "obtener {points}"
  who.you: "obtén {points}"
  as-infinitive: "dar a {who} {points}"
  who.every: "{who} obtiene {points}"
  else: "{who} obtien{@es-e-en} {points}"
lose:
  who.you as-infinitive: "perder {points}"
  who.you: "pierde {points}"
  as-infinitive: "quitar a {who} {points}"
  who.every: "{who} pierde {points}"
  else: "{who} pierd{@es-e-en} {points}"
score: "anot{@ar:*} {amount} Punto{@plural} de Victoria"
regain: "gan{@ar:*} {amount} Punto{@plural} de Mando (en una misión)"
pay-action-points: "consum{@ir:*} {@action-points}"
pay-extra-action-points: "consum{@ir:*} {amount} Punto{@plural} de Acción extra"
pay-movement-points: "consum{@ir:*} {@movement-points}"
pay-tactics: "descart{@ar:*} {@tactics}"
pay-damage:
  who.you: "sufr{@ir:*} {amount} [damage]"
  as-infinitive: "hacer que {who} sufra {amount} [damage]"
  else: "{who} sufre {amount} [damage]"
pay-tokens: "{@quita:*} {@fichas} de {state}{@a-otro:bare}"
pay-any-tokens: "{@quita:*} {@fichas} de Estado{@a-otro:bare}"
pay-resource: {who.you: "consum{@ir:*} {amount} punto{@plural} de {resource}", else: "quit{@ar:*} {amount} punto{@plural} de {resource} a {who:bare}"}
pay-limit: {most: "{payment:*} (máximo {most})", else: "{payment:*} (X = todo lo que haya)"}
pay-for:
  effect.order: "{payment:*} para {effect:infinitive}"
  else: "{payment:*} para hacer esto: {effect}"

tactics: "{amount:feminine} Táctica{@plural}"
el-rival: {as-infinitive: hacer que el rival, else: el rival}
e-a: {as-infinitive: e, else: a}
draw: {rival: "{@el-rival:*} rob{@e-a:*} {tactics}", else: "rob{@ar:*} {tactics}"}
discard:
  rival at-random: "{@el-rival:*} descart{@e-a:*} {tactics} al azar"
  rival: "{@el-rival:*} descart{@e-a:*} {tactics} a su elección"
  at-random: "descart{@ar:*} {tactics} al azar"
  else: "descart{@ar:*} {tactics}"
take:
  rival deck: "tom{@ar:*} {tactics} del Mazo del rival y {@barajalo:*} {@prestada}"
  rival: "tom{@ar:*} {tactics} de los descartes del rival {@prestada}"
  deck: "llev{@ar:*} a tu mano {tactics} de tu Mazo, a tu elección, y {@barajalo:*}"
  else: "llev{@ar:*} a tu mano {tactics} de tus descartes"
take-from-top:
  rival: "tom{@ar:*} {tactics} de entre las {top} primeras del Mazo del rival {@prestada} y {@pon:*} el resto debajo"
  else: "llev{@ar:*} a tu mano {tactics} de entre las {top} primeras de tu Mazo y {@pon:*} el resto debajo"
barajalo: {as-infinitive: barajarlo, else: barájalo}
prestada:
  tactics.amount.one: (juégala como tuya; después se baraja en su Mazo)
  else: (juégalas como tuyas; después se barajan en su Mazo)
move-tactics: "llev{@ar:*} {tactics}{@al-elegir} de {source} {place}{@el-resto:*}"
al-elegir: {blind: " al azar", tactics.amount.all: "", else: " de tu elección"}
el-resto: {top: " y {@pon:*} el resto debajo", searched: " y baraj{@ar:*} ese Mazo", else: ""}
player-me: {as-ban: no puedes, else: ti}
player-rival: {as-ban: el rival no puede, else: el rival}
player-either: un jugador cualquiera
player-both: {as-ban: nadie puede, else: ambos jugadores}
pile-deck: {top: "entre las {top} primeras de {@mazo-de}", else: "{@mazo-de}"}
mazo-de: {whose.player-me: tu Mazo, else: "el Mazo de {whose}"}
pile-discards: {whose.player-me: tus descartes, else: "los descartes de {whose}"}
pile-hand: {whose.player-me: tu mano, else: "la mano de {whose}"}
place-hand: {borrowed: "a tu mano {@en-prestamo}", else: a tu mano}
place-rival-hand: {lent: "a la mano del rival {@en-prestamo}", else: a la mano del rival}
en-prestamo: (una Táctica ajena se baraja en su Mazo tras jugarse)
place-their-hand: a la mano de ese jugador
place-aside: aparte (puedes jugarla como desde tu mano; después se retira de la partida)
place-discards: a los descartes
place-deck: al Mazo, que se baraja
return:
  rival hand: "{@el-rival:*} baraj{@e-a:*} en su Mazo {tactics} de su mano"
  rival: "{@el-rival:*} baraj{@e-a:*} en su Mazo {tactics} de sus descartes"
  hand: "baraj{@ar:*} en tu Mazo {tactics} de tu mano"
  else: "baraj{@ar:*} en tu Mazo {tactics} de tus descartes"
return-at-random:
  rival: "baraj{@ar:*} en el Mazo del rival {tactics} al azar de su mano"
  else: "baraj{@ar:*} en tu Mazo {tactics} al azar de tu mano"
with-redraw:
  rival: "{effect:*} (antes de barajar, puede robar otras tantas)"
  else: "{effect:*} (antes de barajar, puedes robar otras tantas)"
counter: "anul{@ar:*} {what}"
reorder-unrevealed:
  rival: "intercambi{@ar:*} dos cartas de Iniciativa boca abajo del rival"
  else: "intercambi{@ar:*} dos de tus cartas de Iniciativa boca abajo"
reorder-revealed:
  rival: "pas{@ar:*} la carta de Iniciativa revelada del rival al final de su Escaleta y revel{@ar:*} la siguiente"
  else: "pas{@ar:*} tu carta de Iniciativa revelada al final de tu Escaleta y revel{@ar:*} la siguiente"
reorder-not-active:
  rival: "intercambi{@ar:*} las cartas de Iniciativa de dos Enemigos que no sean el Personaje activo"
  else: "intercambi{@ar:*} las cartas de Iniciativa de dos Aliados que no sean el Personaje activo"

terrain-tokens: "{@fichas} de {terrain}"
minions: "{amount} Esbirro{@plural} {minion}"
with-decoys: "{things} y {amount} señuelo{@plural}"
put:
  where.under: "{@pon:*} {things}{@face-down} {where}< {until:end} como mucho>"
  amount.one: "{@pon:*} {things}{@face-down} en una casilla< {where}>< {until:end} como mucho>"
  else: "{@pon:*} {things}{@face-down}, sin repetir casilla, en casillas< {where}>< {until:end} como mucho>"
face-down: {things.terrain.face-down: " boca abajo", things.with-decoys: " boca abajo", else: ""}
put-limit: "{put:*} (máximo {limit} en el HexaDome)"
lift:
  to things.amount.one: "traslad{@ar:*} {things}< {where}> a {to}"
  to: "traslad{@ar:*} {things}< {where}>, cada una a {to}"
  else: "retir{@ar:*} del HexaDome {things}< {where}>"
pick-up:
  who.you: "recog{@er-e:*} {things}< {where}>, para llevar contigo"
  else: "entreg{@ar:*} a {who}, para que lo lleve consigo, {things}< {where}>"
er-e: {as-infinitive: er, else: e}
dismiss:
  caveat: "{@retira:*} (nunca a un Personaje)"
  else: "{@retira:*}"
retira:
  who.you as-infinitive: retirarte del HexaDome
  who.you: retírate del HexaDome
  else: "retir{@ar:*} del HexaDome {@a-quien}"

may:
  effect.order: "{@quien-puede} {effect:infinitive}"
  else: "{@quien-puede} hacer esto< ({you})>: {effect}"
you-stays: «tú» sigue siendo el Personaje de esta carta
quien-puede: {same-player: ese jugador puede, rival: el rival puede, player-of: "el jugador de {player-of} puede", else: puedes}
either: "o bien {options:*}"
choose-one: "{@elige:*} una opción: {options}"
rival-chooses-one: "dej{@ar:*} que el rival elija lo que haces: {options}"
in-order: "haz todo esto: {steps}"
choose: "{@elige:*} {@a-quien:all}"
rival-chooses: "dej{@ar:*} que el rival elija {@a-quien}"
for-each: "por {who:each}, {effect}"
later: "una sola vez {until:once}, {trigger}"
later-set-up: "deja preparado esto, para una sola vez {until:once}: {trigger}"
noun-any-actions: {as-plural: Acciones, else: Acción}
noun-attacks: {as-plural: Ataques, else: Ataque}
noun-ranged-attacks: {tags: noun-attacks, as-plural: Ataques de Alcance mayor que 1, else: Ataque de Alcance mayor que 1}
noun-actions: {as-plural: Acciones (no Ataques), else: Acción (no Ataque)}
named-action: "{name}"
an-action:
  which.named: "{which}"
  which.noun-attacks: "un {which}{@limites}"
  else: "una {which}{@limites}"
with-a-target: "{action} (una con Objetivo)"
not-for-points: "{action} (la que solo da Puntos de Acción o de Movimiento es solo para el Personaje activo)"
from-its-card: "{action} de su propia carta"
if-it-has: {name.common: "{action}", else: "{action} (solo si tiene esa Acción)"}
limites: "< de Coste {max-cost} o menos>< que no sea {except:nor}>"
perform:
  who.you: "ejecut{@ar:*} {@gratis}"
  as-infinitive who.every: "hacer que {who} ejecute {@gratis}"
  as-infinitive: "hacer que {who} ejecut{@es-e-en} {@gratis}"
  who.every: "{who} ejecuta {@gratis}"
  else: "{who} ejecut{@as-a-an} {@gratis}"
gratis: "{action}< sobre {at}> sin pagar su Coste"
perform-own:
  who.you: "ejecut{@ar:*} {action}< sobre {at}>"
  as-infinitive who.every: "hacer que {who} ejecute {action}< sobre {at}>"
  as-infinitive: "hacer que {who} ejecut{@es-e-en} {action}< sobre {at}>"
  who.every: "{who} ejecuta {action}< sobre {at}>"
  else: "{who} ejecut{@as-a-an} {action}< sobre {at}>"
with-reach: "{effect:*} {reach}"
other-reach:
  range: "(con {range}< desde {origin}> como Alcance)"
  origin blind: "(midiendo su Alcance desde {origin}, y sin Línea de Visión)"
  origin: "(con su Alcance y su Línea de Visión desde {origin})"
  else: (sin necesitar Línea de Visión)
afterwards: "tras resolver esta Acción, {effect}"
its-player-chooses: "{effect:*} (decide su propio jugador)"
repeat:
  optional: "tras resolver esta Acción, puedes declararla otra vez gratis< {target}>"
  else: "tras resolver esta Acción, declárala otra vez gratis< {target}>"
repeat-same: sobre el mismo Objetivo
repeat-other: sobre otro Objetivo

# Passives, as statements.

modify: {to: "{@tiene} {to}~{icon} de base", else: "{@tiene} {by}~{icon}"}
modify-presence:
  to.one: "{@sujeto}cuent{@as-a-an} como 1 Personaje en una zona"
  to: "{@sujeto}cuent{@as-a-an} como {to} Personajes en una zona"
  else: "{@tiene} {by} al contar los Personajes de una zona"
aimed-at: "{actions} contra {against:bare}"
actions-of:
  who.you action.named: "tu {action}"
  who.you: "tus {action:plural}"
  action.named: "{action} de {who:bare}"
  action.noun-attacks: "los {action:plural} de {who:bare}"
  else: "las {action:plural} de {who:bare}"
figure-cost: el Coste
figure-min-range: el Alcance Mínimo
figure-max-range: el Alcance Máximo
modify-action:
  this to: "{figure} base es {to}"
  this: "{figure} {by:change}"
  to: "{figure} base de {actions} es {to}"
  else: "{figure} de {actions} {by:change}"
in-rolls: {who.you: "en tus Tiradas {kinds:plural}", else: "en sus propias Tiradas {kinds:plural}"}
with-action: "con {action:plural}"
circunstancias: "< {action}>< {rolls}>"
through:
  once: "{effect} (solo se aplica a {means}, una vez por cada uso)"
  else: "{effect} (solo se aplica a {means})"
means-attacks: Ataques
means-actions: otras Acciones
means-switches: Cambios
means-tactics: Tácticas
means-skills: Habilidades Automáticas
cambia: {to: "pasa a ser {to}", else: "{by:change}"}
modify-damage-dealt: "el [damage] que {@sujeto}inflig{@es-e-en}< a {against:bare}>{@circunstancias} {@cambia}"
modify-damage-taken: "el [damage] que {@sujeto}sufr{@es-e-en}{@por-parte}{@circunstancias} {@cambia}"
tiradas-de:
  who.you: "tus Tiradas< {kinds:plural}>< {action}>< contra {against:bare}>"
  else: "las Tiradas< {kinds:plural}> de {who:bare}< {action}>< contra {against:bare}>"
pool-becomes:
  action: "{@tiradas-usan}"
  kinds.kind-defense: "{@atributo-es}"
  kinds.kind-agility: "{@atributo-es}"
  kinds.kind-brawn: "{@atributo-es}"
  else: "{@tiradas-usan}"
tiradas-usan: "{@tiradas-de} usan {dice} en lugar de los dados impresos"
atributo-es:
  who.you: "tu {kinds:noun} es {dice}< contra {against:bare}>"
  else: "la {kinds:noun} de {who:bare} es {dice}< contra {against:bare}>"
pool-gains: "{@tiradas-de} ganan {dice}"

# What is done to `who` is said of the doer, since a participle would need a gender.
otros-pueden:
  against.you: puedes
  against.one: "{against} puede"
  against: "{against:bare} pueden"
  else: cualquiera puede
otros-no-pueden:
  against.you: no puedes
  against.one: "{against} no puede"
  against: "{against:bare} no pueden"
  else: nadie puede
give-cover: "{@sujeto}siempre tien{@es-e-en} Cobertura< frente a {against:bare}>"
deny-cover: "{@no-tiene} Cobertura< frente a {against:bare}>"
limit-sight: "{@no-puede} ver más allá de Alcance {range}"
conceal: "{@otros-no-pueden} ver{@te-o-a-quien} desde más allá de Alcance {range}"
expose: "{@otros-pueden} elegir{@te-o-a-quien} como Objetivo sin Línea de Visión"
ignore-pieces: "{@puede} ver a través de otras piezas"
ignore-sight: "{@sujeto}no necesit{@as-a-an} Línea de Visión para los Alcances de Acciones y Ataques"
ignore-terrain:
  terrain.obstacle: "{@puede} ver a través de las fichas de {terrain}"
  else: "{@sujeto}ignor{@as-a-an} las fichas de {terrain}"

forbid: {deed.statement: "{deed}", else: "{@no-puede} {deed}"}
ban-in-part: "{ban} (al activarse, al tirar o si la Táctica lo nombra)"
forbid-player: "{player:ban} {deed}"
ban-play-tactics: jugar Tácticas
ban-draw-tactics: robar Tácticas
deed-spend-movement: consumir Puntos de Movimiento
deed-disengage:
  who.you: "Destrabarte< de {against:bare}>"
  else: "Destrabarse< de {against:bare}>"
deed-hinder:
  tags: statement
  against.you: "no necesitas Destrabarte de {who:bare}"
  against.one: "{against} no necesita Destrabarse de {who:bare}"
  against: "{against:bare} no necesitan Destrabarse de {who:bare}"
  else: "nadie necesita Destrabarse de {who:bare}"
deed-be-hindered: {tags: statement, else: "{@sujeto}no necesit{@as-a-an} {@deed-disengage}"}
deed-act: "ejecutar {which:plural}"
deed-attack: atacar
deed-play-tactics: usar Tácticas
deed-buy-switches: "jugar Cambios{@circunstancias}< contra {against:bare}>"
deed-gain-dice: "ganar dados{@circunstancias}< contra {against:bare}>"
deed-reroll: "volver a tirar dados{@circunstancias}< contra {against:bare}>"
deed-deal-damage: "infligir [damage]< a {against:bare}>{@circunstancias}"
deed-take-damage: "sufrir [damage]{@por-parte}{@circunstancias}"
deed-be-healed: {tags: statement, else: "{@otros-no-pueden} curar{@te-o-a-quien}"}
deed-be-targeted: {tags: statement, else: "{@otros-no-pueden} elegir{@te-o-a-quien} como Objetivo ni para un efecto individual"}
deed-be-moved:
  tags: statement
  who.you: "{@otros-no-pueden} Desplazarte ni Colocarte"
  else: "{@otros-no-pueden} Desplazar ni Colocar {@a-quien:bare}"
deed-receive-states: "recibir Estados{@por-parte}"
deed-score: contar para controlar una zona
deed-yield-tactic:
  tags: statement
  who.you: el rival no roba Táctica por enviarte a la Enfermería
  else: "nadie roba Táctica por enviar {@a-quien:bare} a la Enfermería"
resist: "{@no-puede} recibir {states:nor}"
secure: "{@sujeto}control{@as-a-an} un marcador aun en inferioridad, salvo que un Enemigo allí tenga también esta regla"
require-attack: "{@sujeto}deb{@es-e-en} atacar en cada Activación, si es posible"
require-move: "{@no-puede} acabar una Activación sin consumir un Punto de Movimiento, si lo hay"
require-once: "{@sujeto}deb{@es-e-en} ejecutar {action}< sobre {at}> en cada Activación, si es posible"
require-next-action: "{@sujeto}deb{@es-e-en} ejecutar {action}< sobre {at}> como siguiente Acción, si es posible"
require-whenever-able: "siempre que sea posible, {@sujeto}deb{@es-e-en} ejecutar {action}< sobre {at}> antes que otra Acción o que acabar la Activación"
limit-targets:
  action.noun-attacks targets.you: "{@sujeto}solo pued{@es-e-en} atacarte a ti"
  action.noun-attacks: "{@sujeto}solo pued{@es-e-en} atacar a {targets:bare}"
  else: "{@sujeto}solo pued{@es-e-en} ejecutar {action:plural} sobre {targets:bare}"
widen-targets: "{@puede} ejecutar {action:plural} sobre {targets:bare} aunque la Acción diga «Solo sobre un Objetivo…» (lo demás sigue valiendo)"
silence:
  imposed: "{@silencio} que elija quien impuso el Estado<, excepto {except}> {@ataque-silenciado}"
  else: "{@silencio} que elijas<, excepto {except}> {@ataque-silenciado}"
silencio: "{@no-puede} usar la Acción o Habilidad Automática"
ataque-silenciado: (si es un Ataque, puede ejecutarse sin sus Efectos ni Cambios)

inline-switch: "{price}: {effect}"
inline-effect: "{mark}~{effect}"
inline-action:
  attack: "{name} (Ataque, Coste {cost}<, {dice}><, {range}>).< {lines}>"
  else: "{name} (Acción, Coste {cost}<, {dice}><, {range}>).< {lines}>"
inline-free-action:
  attack: "{name} (Ataque<, {dice}><, {range}>).< {lines}>"
  else: "{name} (Acción<, {dice}><, {range}>).< {lines}>"
grant: "{@tiene} {ability}"
extend:
  action.named: "{actions} también tiene {lines}"
  else: "{actions} también tienen {lines}"
from-next-action: "desde la próxima que se declare, {effect}"
lift-limit: "{@sujeto}ignor{@as-a-an} el límite de usos de {skill}"

# What goes with an action or a tactic.

only-targets: "solo sobre un Objetivo {details}"
no-target: sin Objetivo
who-you-are: aquí «tú» es tu Personaje que tira o está activo, si lo hay
afterwards-deck: después, baraja esta carta en su Mazo
afterwards-removed: después, retira esta carta de la partida
