# How sentences and lists are put together, and the words for pieces, hexes and amounts.
# Keys in French are this locale's own helpers. Every noun for a kind of piece is masculine.

contractions: {à le: au, à les: aux, de le: du, de les: des, si il: s’il}
elisions: {de: d’, que: qu’, ne: n’, le: l’, la: l’}

text: "{body:*}"
sentence: {heading: "{body}", else: "{body}."}
quoted: "«~{body}~»"
bracketed: {as-plural: "({body:plural})", else: "({body})"}
lead-in: "~:"
orders: "{steps:*}"
list-and: {last as-if: "{a} et si {b}", last: "{a} et {b}", else: "{a}, {b}"}
list-both: {as-if: "{a} et si {b}", else: "{a} et {b}"}
list-or: {last as-nor: "{a} ni {b}", last: "{a} ou {b}", else: "{a}, {b}"}
list-or-else: {as-if: "{a}, ou si {b}", else: "{a}, ou bien {b}"}
list-then: "{a}, puis {b}"
list-also: "{a}, et {b}"
list-sentences: "{a} {b}"
list-details: "{a} {b}"
one-or-other: {as-plural: "({options:*})", else: "({options})"}

# Verbs that agree with `who`.
est: {who.you: êtes, who.one: est, else: sont}
avoir: {who.you: avez, who.one: a, else: ont}
peut: {who.you: pouvez, who.one: peut, else: peuvent}
doit: {who.you: devez, who.one: doit, else: doivent}
subit: {who.you: subissez, who.one: subit, else: subissent}
ez-e-ent: {who.you: ez, who.one: e, else: ent}

# `who` as a direct object: "vous" goes before an infinitive, and anyone else after it.
vous: {who.you: "vous ", else: ""}
objet: {who.you: "", else: " {who:bare}"}

pluriel: {amount.one: "", amount.number.one: "", else: s}

# Names
self: vous
named: "{name}"
target: la Cible
their-target: sa Cible
target-of-action: la Cible de cette Action
other-roller: l’opposant du Jet
target-or-roller: la Cible de qui fait le Jet (en opposition, son opposant)
rolling-enemy: l’Ennemi qui lance
other-revealed: l’autre Personnage révélé
dealer: l’auteur des dégâts
victim: le pion blessé
fragged: le Personnage envoyé à l’Infirmerie
pushed: le pion Déplacé
moved: le pion ainsi bougé
attacker: l’Attaquant
now-active: le Personnage de cette Activation
active: le Personnage actif
imposer: l’auteur de ce Marqueur
placer: l’auteur de ce terrain
each: {noun.vowel: "cet {noun}", else: "ce {noun}"}
that: {noun.vowel: "cet {noun}", else: "ce {noun}"}
chosen: {plural: "les {noun:plural} choisis", else: "le {noun} choisi"}
chosen-any: "un des {noun:plural} choisis"
labelled: {plural: "les {noun:plural}~{label}", else: "le {noun}~{label}"}
labelled-any: "un des {noun:plural}~{label}"

# Groups. Forms: bare (les), all (tous les), each (chaque), none (aucun), some (des) and plural.
noun-enemies: {as-plural: Ennemis, else: Ennemi}
noun-allies: {as-plural: Alliés, else: Allié}
noun-characters: {as-plural: Personnages, else: Personnage}
noun-minions: {as-plural: Sbires, else: Sbire}
noun-obstacles: {as-plural: Obstacles, else: Obstacle}
noun-pieces: {as-plural: pions, else: pion}
noun-fighters: {as-plural: Personnages ou Sbires, else: Personnage ou Sbire}
noun-sort: {as-plural: "Sbires {minion}", else: "Sbire {minion}"}
noun-obstacle-sort: {as-plural: "Obstacles {terrain}", else: "Obstacle {terrain}"}
noun-among-allies: {as-plural: "{noun:plural} Alliés", else: "{noun} Allié"}
noun-among-enemies: {as-plural: "{noun:plural} Ennemis", else: "{noun} Ennemi"}
noun-yours: "{noun:*} (de votre point de vue)"
group:
  as-none: "{head:*}< {details}>"
  as-each: "{head:*}< {details}>"
  as-plural: "{head:*}< {details:plural}>"
  head.several: "{head:*}< {details:plural}>"
  head.every as-bare: "{head:*}< {details:plural}>"
  head.every as-all: "{head:*}< {details:plural}>"
  else: "{head:*}< {details}>"
one:
  as-each: "chaque {@autre}{noun}"
  as-none: "aucun {@autre}{noun}"
  as-plural: "{@autres}{noun:plural}"
  as-some: "des {noun:plural}"
  else: "un {@autre}{noun}"
every:
  as-none: "aucun {@autre}{noun}"
  as-plural: "{@autres}{noun:plural}"
  as-bare: "les {@autres}{noun:plural}"
  as-all: "tous les {@autres}{noun:plural}"
  else: "chaque {@autre}{noun}"
several:
  as-each up-to: "chaque {@autre}{noun} de votre choix ({up-to} au plus)"
  as-each: "chaque {@autre}{noun} de votre choix"
  up-to: "un maximum de {up-to} {@autres}{noun:plural}"
  else: "n’importe quel nombre de {@autres}{noun:plural}"
autre: {other: "autre ", else: ""}
autres: {other: "autres ", else: ""}
hex: "une case< {details}>"
blocked-hex: "une case bloquée< {details}>"
taken-hex: "une case bloquée ou occupée< {details}>"
nearest-hex: {only: "la case {details}", else: "la case {details} la plus proche du pion déplacé (la sienne compte)"}
nearest: {details: "{details:*} (parmi eux, au plus près de {piece}{@itself})", else: "au plus près de {piece}{@itself}"}
itself: {piece.you: "", else: ", ce pion excepté"}
your-choice: de votre choix
their-choice: de son choix

# What narrows a noun down, in words that have no gender. With `who`, the same as a statement.
qui-est: {who: "{who} {@est} ", else: ""}
avec: {who: "{who} {@avoir}", else: avec}
sans: {who: "{who} ne {@avoir} pas de", else: sans}
range: "{icon}~{figures}"
next-to: {origin.you: "{@qui-est}à votre Contact", else: "{@qui-est}au Contact de {origin}"}
at-range: "{@qui-est}à {range}< de {origin}>"
in-sight:
  origin.you: "{@qui-est}dans votre Ligne de Vue"
  else: "{@qui-est}dans la Ligne de Vue de {origin}"
in-range: "{@qui-est}à Portée"
out-of-range: "{@qui-est}hors de Portée"
in-terrain: "{@qui-est}sur une case {terrain}"
in-line: "{@qui-est}en ligne droite de cases avec {origin}"
put-by: "{token} (posé par {putter})"
with-terrain: "contenant un Marqueur {terrain}"
holding: "contenant {piece}"
unoccupied: sans pion
occupied: bloquée ou occupée
blocked: bloquée
unblocked: non bloquée
at-hex: "de coordonnées {hex}"
with-marker: "portant {marker}"
marker-any: une balise
marker-held: une balise contrôlée par votre équipe
marker-held-by-captain: une balise contrôlée par un Capitaine Allié
marker-held-by-rival: une balise contrôlée par l’adversaire
being-captain: {who.many: "{who} sont Capitaines", who: "{@qui-est}Capitaine", else: ayant rang de Capitaine}
not-captain: {who.many: "{who} ne sont pas Capitaines", who: "{who} ne {@est} pas Capitaine", else: n’ayant pas rang de Capitaine}
in-zone: "{@qui-est}dans {zone}"
outside-zone:
  zone.zone-deployment: "{@qui-est}hors des Zones de Déploiement"
  else: "{@qui-est}hors de {zone}"
zone-scoring: la Zone de Score
zone-deployment: une Zone de Déploiement
zone-own: la zone de départ de votre équipe
zone-rival: la zone de départ de votre adversaire
on-board: "{@qui-est}dans l’HexaDome"
on-bench: "{@qui-est}sur le Banc"
on-infirmary: "{@qui-est}à l’Infirmerie"
of-sort: {who: "{@qui-est}un Sbire {minion}", as-plural: "qui sont des Sbires {minion}", else: "qui est un Sbire {minion}"}
of-obstacle-sort:
  who: "{@qui-est}un Obstacle {terrain}"
  as-plural: "qui sont des Obstacles {terrain}"
  else: "qui est un Obstacle {terrain}"
activated:
  who: "{who} {@avoir} déjà commencé ou sauté une Activation durant ce Round"
  else: ayant déjà commencé ou sauté une Activation durant ce Round
not-activated:
  who: "{who} {@avoir} encore une Activation à venir durant ce Round"
  else: ayant encore une Activation à venir durant ce Round
under: {origin.you: sur votre case, origin.hex: "sur {origin}", else: "sur la case de {origin}"}
on-board-or-bench: "{@qui-est}dans l’HexaDome ou sur le Banc"
being:
  who piece.you: "vous êtes {who}"
  who.many: "{who} sont {piece:some}"
  who: "{@qui-est}{piece}"
  piece.you: qui est vous-même
  as-plural: "qui sont {piece:some}"
  else: "qui est {piece}"
other-than:
  who piece.you: "vous n’êtes pas {who}"
  who: "{who} ne {@est} pas {piece}"
  as-plural: "autres que {piece}"
  else: "autre que {piece}"
on-side:
  piece.you: "{@qui-est}dans votre équipe"
  else: "{@qui-est}dans l’équipe de {piece}"
any-state: un État
with-state: {states.any-state: "{@avec} un État", else: "{@avec} l’État {states}"}
without-state:
  states.any-state: {who: "{who} ne {@avoir} aucun État", else: sans État}
  who: "{who} ne {@avoir} pas l’État {states:nor}"
  else: "sans l’État {states:nor}"
imposed-by: {imposer.you: "{tokens:*} (déjà là de votre fait)", else: "{tokens:*} (déjà là du fait de {imposer})"}
with-resource: "{@avec} au moins 1 {resource}"
carrying: {who: "{who} port{@ez-e-ent} {terrain}", else: "portant {terrain}"}
damaged: "{@avec} des [damage]"
undamaged: "{@sans} [damage]"
with-figure: "{@avec} {range}~{icon}"
with-value: "{@avec} une valeur de {value} de {bounds}"
value-initiative: "[initiative]"
value-speed: "[speed]"
value-energy: "[energy]"
value-health: "[health]~totale"
bounds-exactly: "exactement {number}"
bounds-at-least: "{number} ou plus"
bounds-at-most: "{number} ou moins"
bounds-between: "{low} à {high}"
lowered: "{@avec} un État qui réduit {icon}"
seeing: "{@avec} une Ligne de Vue vers {piece}"
in-cover: "{@avec} un Couvert contre {piece}"
out-of-cover: "{@sans} Couvert contre {piece}"
being-active: {who: "{@qui-est}le Personnage actif", else: en cours d’Activation}
not-active:
  who: "{who} ne {@est} pas le Personnage actif"
  as-plural: autres que le Personnage actif
  else: autre que le Personnage actif

# Conditions
condition:
  if: "si {if:if}<, sauf si {unless:if}>"
  else: "sauf si {unless:if}"
conditional: "{condition}, {effect}"
not-so: "la condition «~{claim}~» est fausse"
there-is: "il y a {piece}"
there-is-no: "il n’y a {piece:none}"
is-greater: "{number:number} dépasse {floor:number}"
is-no-greater: "{number:number} ne dépasse pas {floor:number}"
number-is: "{number:number} vaut {range}"
being-underdog: vous êtes l’Underdog
not-underdog: vous n’êtes pas l’Underdog
caused-by: "cela vient de l’État {state}"
succeeded: vous avez encore un [success]
failed: vous n’avez plus de [success]

# Amounts. A unit follows "pour chaque"; its form `number` names how many there are.
amount-that-much: X
amount-all: {as-feminine: toutes les, else: tous les}
amount-any: n’importe quel nombre de
up-to: {as-limit: "{number}", else: "jusqu’à {number}"}
plus: {as-change: "augmente de {number}", else: "+{number}"}
minus: {as-change: "diminue de {number}", else: "−{number}"}
times:
  number.any: "n’importe quel nombre de {icons}"
  else: "{number}~×~{icons}"
multiple: "{factor}~×~{number}"
per:
  unit.unit-pieces: "{effect:*} pour {unit}< (en en comptant {max} au plus)>"
  else: "{effect:*} pour chaque {unit}< (en en comptant {max} au plus)>"
per-letter:
  unit.unit-pieces: "{effect:*} ({letter} vaut {each} pour {unit}<, en en comptant {max} au plus>)"
  else: "{effect:*} ({letter} vaut {each} pour chaque {unit}<, en en comptant {max} au plus>)"
beyond: "{unit} au-delà de {floor:number}"
sur-qui: {who.you: sur votre carte, else: "sur {who:bare}"}
unit-pieces: {as-number: "le nombre de {who:plural}", else: "{who:each}"}
unit-damage: {as-number: "le nombre de [damage] {@sur-qui}", else: "[damage] {@sur-qui}"}
unit-token:
  as-number: "le nombre de Marqueurs {@etat} {@sur-qui}"
  else: "Marqueur {@etat} {@sur-qui}"
etat: {state: "{state}", else: d’État}
unit-symbol:
  as-number: "le nombre de {icon} dans {@son-jet}"
  else: "{icon} dans {@son-jet}"
in-outer-roll: "{unit:*} (celui d’avant)"
son-jet: {who.you: votre Jet, else: "le Jet de {who:bare}"}
unit-attribute:
  as-number who.you: "votre valeur de {icon}"
  as-number who.many: "le total de {icon} de {who:bare}"
  as-number: "la valeur de {icon} de {who}"
  who.you: "point de votre {icon}"
  else: "point de {icon} de {who:bare}"
unit-number: {as-number: "{x}", else: "point de {x}"}
unit-resource: {as-number: "la quantité de {resource} {@sur-qui}", else: "point de {resource} {@sur-qui}"}
unit-damage-dealt:
  as-number: "le nombre de [damage] infligés par cette Action"
  else: "[damage] infligé par cette Action"
unit-damage-dealt-to:
  as-number: "le nombre de [damage] infligés à {to} par cette Action"
  else: "[damage] infligé à {to} par cette Action"
unit-movement-spent:
  as-number: le nombre de Points de Mouvement dépensés durant cette Activation
  else: Point de Mouvement dépensé durant cette Activation
unit-action-points:
  as-number: le nombre de Points d’Action restants
  else: Point d’Action restant
unit-tactic-in-hand:
  as-number: le nombre de Tactiques dans votre main
  else: Tactique dans votre main
unit-rival-tactic:
  as-number: le nombre de Tactiques dans la main adverse
  else: Tactique dans la main adverse
unit-point: {as-number: le nombre de Points de Victoire de votre camp, else: Point de Victoire de votre camp}
unit-rival-point: {as-number: le nombre de Points de Victoire adverses, else: Point de Victoire adverse}
unit-every: "tranche complète de {every} dans {number:number}"
excess: "l’excédent de {unit:number} sur {floor:number}"
unit-round: {as-number: le numéro du Round, else: Round entamé}

# Durations
lasting: "{until}, {effect}"
ending-sooner: "{effect} (cela prend fin {moment})"
after-this-roll: "à partir de la fin de ce Jet~: {effect}"
before-this-roll: "avant le Jet de cette Action, {effect}"
durant: {as-end: jusqu’à la fin de, else: durant}
until-roll-ends: "{@durant:*} ce Jet"
until-action-ends: "{@durant:*} cette Action"
until-activation-ends: "{@durant:*} cette Activation"
until-comparison-ends: "{@durant:*} cette comparaison"
until-turn-ends: "{@durant:*} ce Tour"
until-round-ends: "{@durant:*} ce Round"
until-my-next-activation:
  as-once: "avant {@prochaine-activation}"
  else: "jusqu’à {@prochaine-activation}"
prochaine-activation: {who.you: votre prochaine Activation, else: "la prochaine Activation de {who}"}
until-game-ends: {as-once: d’ici la fin de la partie, else: jusqu’à la fin de la partie}
