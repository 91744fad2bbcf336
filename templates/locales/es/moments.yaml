# When skills and tactics happen. Here `who` is always one piece.

trigger: "<{limit}: >{moment}, {effect}"
table-event: Una vez para toda la mesa; decide el Underdog, que es «tú».
moment-alone: "<{limit}: >{moment}"
while-present: "{moment}; la juega {who} desde el HexaDome"
even-if-fragged: "{moment}, aunque acabe en Frag"
for-each-roller: "{moment} (una vez por cada uno que tire)"
at-will: tantas veces como quieras
once-per-roll: una vez por Tirada
once-per-action: una vez por Acción
once-per-activation: una vez por Activación
once-per-round: una vez por Ronda
once-per-game: una vez por partida

kind-attack: de Ataque
kind-defense: {as-noun: Defensa, else: de Defensa}
kind-action: {as-plural: Simples, else: Simple}
kind-agility: {as-noun: Agilidad, else: de Agilidad}
kind-brawn: {as-noun: Fortaleza, else: de Fortaleza}
kind-combat: de Combate
kind-opposed: {as-plural: Enfrentadas, else: Enfrentada}
this-roll: esta Tirada
roll-of:
  who.you: "tu Tirada< {kinds}>< con {action}>< contra {against}>"
  who.short: "{@tirada-de}"
  who.group against: "una Tirada< {kinds}>< con {action}> contra {against} hecha por {who}"
  who.group action: "una Tirada< {kinds}> con {action} hecha por {who}"
  else: "{@tirada-de}"
tirada-de: "una Tirada< {kinds}> de {who}< con {action}>< contra {against}>"
activacion-de: {who.you: tu Activación, else: "la Activación de {who}"}
accion-de:
  who.you: "tu {@accion}< contra {against}>"
  who.group against variety: "un {@accion} contra {against} ejecutado por {who}"
  who.group against: "una {@accion} contra {against} ejecutada por {who}"
  variety: "un {@accion} de {who}< contra {against}>"
  else: "una {@accion} de {who}< contra {against}>"
accion: {variety: "Ataque< {action}>", else: "Acción< {action}>"}
algun-dano: "<{x} >[damage]"
como: "< con {action}>< en una Tirada {kinds} propia>"

when-initiative-revealed:
  who.you: "al mostrar tu carta de Iniciativa< frente a {against}>, si ningún personaje mostrado está en la Enfermería"
  else: "al mostrarse la carta de Iniciativa de {who}< frente a {against}>, si ningún personaje mostrado está en la Enfermería"
when-activation-starts: "al inicio de {@activacion-de}"
when-preparation-starts: "al inicio del paso de Preparación de {@activacion-de}"
when-actions-start: "al inicio del paso de Acciones de {@activacion-de}"
when-activation: "durante {@activacion-de}"
when-actions-end: "al final del paso de Acciones de {@activacion-de}"
when-activation-ends: "al final de {@activacion-de}, tras girar las fichas"
when-before-action: "antes de {@accion-de}"
when-action-declared: "al declararse {@accion-de}"
when-defense-declared:
  against.you: "cuando declares un Ataque contra {who}"
  against: "cuando {against} declare un Ataque contra {who}"
  else: "al declararse un Ataque contra {who}"
when-after-action: "tras {@accion-de}"
when-before-roll: "antes de {roll}"
when-after-dice: "antes de los Bloqueos Críticos de {roll}"
when-after-critical-blocks: "antes de los Cambios de {roll}"
when-switches: "durante los Cambios de {roll}"
when-switch-bought:
  variety: "al jugarse un Cambio de la propia Acción en {roll}"
  else: "al jugarse un Cambio en {roll}"
when-after-switches: "tras los Cambios de {roll}"
when-after-resolution: "tras resolverse {roll}, antes de sus Efectos"
when-after-roll: "tras {roll}"
por-parte: {against.you: " por tu parte", else: "< por parte de {against:bare}>"}
when-damage-incoming: "cuando {@sujeto}vay{@as-a-an} a sufrir {@algun-dano}{@por-parte}{@como}"
when-damage-taken: "en cuanto {@sujeto}sufr{@as-a-an} {@algun-dano}{@por-parte}{@como} (antes de un posible Frag)"
when-defeat: "cuando {@sujeto}vay{@as-a-an} a sufrir un Frag{@por-parte}{@como}"
if-fragged: "si {@sujeto}sufr{@es-e-en} un Frag"
when-damage-dealt:
  who.you: "tras infligir {@algun-dano}< a {against}>{@como}"
  else: "después de que {who} inflija {@algun-dano}< a {against}>{@como}"
when-frag:
  who.you: "tras enviar a la Enfermería a {@victima}{@como}"
  else: "después de que {who} envíe a la Enfermería a {@victima}{@como}"
when-healing-incoming:
  who.you: "cuando vayas a curarte {@algun-dano}"
  else: "cuando {who} vaya a curarse {@algun-dano}"
victima: {against: "{against}", else: un Enemigo}
when-healing:
  who.you: "tras curarte {@algun-dano}"
  else: "después de que {who} se cure {@algun-dano}"
when-movement:
  who.you: tras moverte una casilla
  else: "después de que {who} se mueva una casilla"
when-displacement: {who.you: tras tu Desplazamiento, else: "tras el Desplazamiento de {who}"}
when-placement: {who.you: tras tu Colocación, else: "tras la Colocación de {who}"}
when-arrival:
  who.you: tras cada casilla en la que entres por movimiento, Desplazamiento o Colocación
  else: "tras cada casilla en la que entre {who} por movimiento, Desplazamiento o Colocación"
when-state-received:
  who.you: tras recibir un Estado
  else: "después de que {who} reciba un Estado"
when-round-starts: al inicio de una Ronda
when-planning-ends: al final de la fase de Planificación
when-turn-starts: al inicio de un Turno
when-turn-ends: al final de un Turno
when-objectives-start: al inicio de la fase de Objetivos
when-objectives-end: al final de la fase de Objetivos
when-round-ends: al final de una Ronda
when-command-spent:
  own: "tras gastar tú <{x} >Puntos de Mando"
  else: "después de que cualquier jugador gaste <{x} >Puntos de Mando"
when-tactic-played: cuando el rival juegue una Táctica

# What `redirect` and `counter` act on.
that-defense-declared: ese Ataque
that-damage-incoming: ese [damage]
that-healing-incoming: esa curación
that-switch-bought: ese Cambio
that-tactic-played: esa Táctica
