# States, terrain and scenarios.

state-stacks: Un Personnage peut avoir plusieurs de ces Marqueurs.
on-turning: "Quand un Marqueur passe face bleue~: {effect}"
state-leaves: Le Marqueur est retiré en passant face bleue.
resource-rule:
  lost: "Un pion peut en avoir jusqu’à {cap}. Un Personnage perd tout à l’Infirmerie."
  else: "Un pion peut en avoir jusqu’à {cap}. Cela dure jusqu’à être dépensé, même à l’Infirmerie."
starts-with: "Vous commencez avec {amount} point{@pluriel} de {resource} (maximum {cap})."

number-words: un une, deux, trois, quatre, cinq, six, sept, huit, neuf, dix

terrain-kind:
  obstacle stops-sight: Un Obstacle qui bloque aussi la Ligne de Vue.
  obstacle: "Un Obstacle~: il bloque le passage et fournit un Couvert, mais ne bloque pas la Ligne de Vue."
  stops-sight: Bloque la Ligne de Vue, mais pas le passage.
  else: Ne bloque ni la Ligne de Vue ni le passage.
terrain-blocked: "Sa case est bloquée à tous égards~: elle bloque le passage et la Ligne de Vue, et fournit un Couvert."
terrain-face-down:
  reach: "Le Marqueur est posé face cachée sur une case libre, et ne fait rien tant qu’un Ennemi de son propriétaire n’est pas à {reach} ou moins. {@revele}"
  else: "Le Marqueur est posé face cachée sur une case libre, et ne fait rien tant qu’un Ennemi de son propriétaire n’y entre pas. {@revele}"
revele: Il est alors révélé, et un leurre est retiré.
terrain-fades: Le Marqueur est retourné à la phase de Récupération, et retiré à la suivante.
terrain-occupant:
  reach: "Tant que vous êtes à {reach} ou moins de sa case~: {effect}"
  else: "Tant que vous êtes sur sa case~: {effect}"

zone-centre: la zone centrale
zone-named: "la zone {name}"
zone-starts:
  moves: "La première Zone de Score est {zone}."
  else: "La Zone de Score est {zone}."
zone-moves: >-
  Après un Round où quelqu’un a marqué, le nouvel Underdog choisit une Zone de Déploiement vide comme
  prochaine Zone de Score. Si aucune n’est vide, il en choisit une quelconque et Place ses occupants
  à son Contact.
zone-burns: >-
  Les deux zones de départ sont brûlées, tout comme une Zone de Score occupée à la phase des
  Objectifs. Une zone brûlée ne peut pas être choisie.
game-ends:
  points.one: "La partie prend fin après le Round {rounds}, ou à la phase des Objectifs si une équipe a 1 point. {@qui-gagne}"
  points: "La partie prend fin après le Round {rounds}, ou à la phase des Objectifs si une équipe a {points} points. {@qui-gagne}"
  else: "La partie prend fin après le Round {rounds}. {@qui-gagne}"
qui-gagne: L’équipe qui a le plus de points gagne~; à égalité, celle qui a le plus de Frags.

points: "{amount} point{@pluriel}"
scoring-rule: "{deed}< (au Round {rounds} seulement)>"
scoring-characters-alone: "seule votre équipe a des Personnages dans {zone}"
scoring-characters-more: "vous avez plus de Personnages que l’adversaire dans {zone}"
scoring-characters-more-contested: "les deux équipes ont des Personnages dans {zone}, et vous en avez plus"
scoring-characters-level: "les deux équipes ont des Personnages dans {zone}, en nombre égal"
scoring-characters-any: "vous avez un Personnage dans {zone}"
scoring-characters-each: "pour chacun de vos Personnages dans {zone}"
zone-controlee: (on contrôle une zone en y ayant plus de Personnages)
scoring-zones-alone: "seule votre équipe contrôle des zones {@zone-controlee}"
scoring-zones-more: "vous contrôlez plus de zones que l’adversaire {@zone-controlee}"
scoring-zones-more-contested: "les deux équipes contrôlent des zones, et vous en contrôlez plus {@zone-controlee}"
scoring-zones-level: "les deux équipes contrôlent des zones, en nombre égal {@zone-controlee}"
scoring-zones-any: "vous contrôlez une zone {@zone-controlee}"
scoring-zones-each: "pour chaque zone que vous contrôlez {@zone-controlee}"
scoring-frags-alone: seule votre équipe a marqué un Frag durant ce Round
scoring-frags-more: vous avez marqué plus de Frags que l’adversaire durant ce Round
scoring-frags-more-contested: les deux équipes ont marqué des Frags durant ce Round, et vous en avez marqué plus
scoring-frags-level: les deux équipes ont marqué des Frags durant ce Round, en nombre égal
scoring-frags-any: vous avez marqué un Frag durant ce Round
scoring-frags-each: pour chaque Frag que vous avez marqué durant ce Round
scoring-count-alone: "{unit:number} vaut 1 ou plus pour vous, et 0 pour l’adversaire"
scoring-count-more: "{unit:number} est plus élevé pour vous que pour l’adversaire"
scoring-count-more-contested: "{unit:number} vaut 1 ou plus pour les deux équipes, et davantage pour vous"
scoring-count-level: "{unit:number} vaut 1 ou plus, et autant pour les deux équipes"
scoring-count-any: "{unit:number} vaut 1 ou plus"
scoring-count-each: {unit.unit-pieces: "pour {unit}", else: "pour chaque {unit}"}
scoring-if: "<{deed}, >{condition}"
