# States, terrain and scenarios.

state-stacks: Un Personaje puede tener varias de estas fichas.
on-turning: "Cuando una ficha pase al lado azul: {effect}"
state-leaves: La ficha se descarta al pasar al lado azul.
resource-rule:
  lost: "Una pieza puede tener hasta {cap}. Un Personaje lo pierde todo en la Enfermería."
  else: "Una pieza puede tener hasta {cap}. Dura hasta que se consume, incluso en la Enfermería."
starts-with: "Empiezas con {amount} punto{@plural} de {resource} (máximo {cap})."

number-words: un una uno, dos ambos ambas, tres, cuatro, cinco, seis, siete, ocho, nueve, diez

terrain-kind:
  obstacle stops-sight: Un Obstáculo que también bloquea la Línea de Visión.
  obstacle: "Un Obstáculo: impide el movimiento y da Cobertura, pero no bloquea la Línea de Visión."
  stops-sight: Bloquea la Línea de Visión, pero no el movimiento.
  else: No bloquea la Línea de Visión ni el movimiento.
terrain-blocked: "Su casilla está bloqueada a todos los efectos: impide el movimiento, bloquea la Línea de Visión y da Cobertura."
terrain-face-down:
  reach: "Se pone boca abajo en una Casilla Libre y no hace nada hasta que un Enemigo de su dueño esté a {reach} o menos. {@se-revela}"
  else: "Se pone boca abajo en una Casilla Libre y no hace nada hasta que un Enemigo de su dueño entre en ella. {@se-revela}"
se-revela: Entonces se revela, y un señuelo se retira.
terrain-fades: Se le da la vuelta en la fase de Recuperación y se retira en la siguiente.
terrain-occupant:
  reach: "Mientras estés a {reach} o menos de su casilla: {effect}"
  else: "Mientras estés en su casilla: {effect}"

zone-centre: la zona central
zone-named: "la zona {name}"
zone-starts:
  moves: "La primera Zona de Anotación es {zone}."
  else: "La Zona de Anotación es {zone}."
zone-moves: >-
  Tras una Ronda en la que alguien haya anotado, el nuevo Underdog elige una Zona de Despliegue vacía
  como próxima Zona de Anotación. Si no hay ninguna vacía, elige cualquiera y Coloca a sus ocupantes
  en Contacto con ella.
zone-burns: >-
  Las dos zonas iniciales están quemadas, y también se quema la Zona de Anotación si hay alguien en
  ella en la fase de Objetivos. No se puede elegir una zona quemada.
game-ends:
  points.one: "La partida acaba tras la Ronda {rounds}, o en la fase de Objetivos si un equipo tiene 1 punto. {@quien-gana}"
  points: "La partida acaba tras la Ronda {rounds}, o en la fase de Objetivos si un equipo tiene {points} puntos. {@quien-gana}"
  else: "La partida acaba tras la Ronda {rounds}. {@quien-gana}"
quien-gana: Gana quien tenga más puntos; en caso de empate, más Frags.

points: "{amount} punto{@plural}"
scoring-rule: "{deed}< (solo en la Ronda {rounds})>"
scoring-characters-alone: "solo tú tienes Personajes en {zone}"
scoring-characters-more: "tienes más Personajes que el rival en {zone}"
scoring-characters-more-contested: "ambos equipos tienen Personajes en {zone}, y tú tienes más"
scoring-characters-level: "ambos equipos tienen Personajes en {zone}, y en igual número"
scoring-characters-any: "tienes algún Personaje en {zone}"
scoring-characters-each: "por cada uno de tus Personajes en {zone}"
zona-controlada: (controla una zona quien tiene más Personajes en ella)
scoring-zones-alone: "solo tú controlas alguna zona {@zona-controlada}"
scoring-zones-more: "controlas más zonas que el rival {@zona-controlada}"
scoring-zones-more-contested: "ambos equipos controlan zonas, y tú controlas más {@zona-controlada}"
scoring-zones-level: "ambos equipos controlan zonas, y en igual número {@zona-controlada}"
scoring-zones-any: "controlas alguna zona {@zona-controlada}"
scoring-zones-each: "por cada zona que controles {@zona-controlada}"
scoring-frags-alone: solo tú has conseguido algún Frag en esta Ronda
scoring-frags-more: has conseguido más Frags que el rival en esta Ronda
scoring-frags-more-contested: ambos equipos han conseguido Frags en esta Ronda, y tú has conseguido más
scoring-frags-level: ambos equipos han conseguido Frags en esta Ronda, y en igual número
scoring-frags-any: has conseguido algún Frag en esta Ronda
scoring-frags-each: por cada Frag que hayas conseguido en esta Ronda
scoring-count-alone: "{unit:number} es 1 o más para ti, y 0 para el rival"
scoring-count-more: "{unit:number} es mayor para ti que para el rival"
scoring-count-more-contested: "{unit:number} es 1 o más para ambos, y mayor para ti"
scoring-count-level: "{unit:number} es 1 o más, e igual para ambos"
scoring-count-any: "{unit:number} es 1 o más"
scoring-count-each: {unit.unit-pieces: "por {unit}", else: "por cada {unit}"}
scoring-if: "<{deed}, >{condition}"
