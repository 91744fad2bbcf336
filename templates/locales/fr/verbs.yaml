# Steps, as orders to the player ("vous"). The form `infinitive` follows "pouvez" and "pour".

er: {as-infinitive: er, else: ez}
ir: {as-infinitive: ir, else: issez}
re: {as-infinitive: re, else: ez}
prenez: {as-infinitive: prendre, else: prenez}
de-qui: {who.you: " de votre carte", else: " à {who:*}"}

damage:
  shared: "inflig{@er:*} {amount} [damage] à {who:bare} (répartition au choix)"
  who.you: "sub{@ir:*} {amount} [damage]"
  else: "inflig{@er:*} {amount} [damage] à {who}"
same-to-each: "{effect:*} (autant à chacun)"
frag:
  who.you: "sub{@ir:*} un Frag direct {@irreductible}"
  else: "inflig{@er:*} un Frag direct à {who} {@irreductible}"
irreductible: "(comme des [damage] impossibles à réduire ou à rediriger)"
heal:
  shared: "retir{@er:*} {amount} [damage] à {who:bare} (répartition au choix)"
  else: "retir{@er:*} {amount} [damage]{@de-qui}"
prevent:
  amount.all: "annul{@er:*} {what}"
  amount.any: "annul{@er:*} n’importe quelle part de {what}"
  what.that-healing-incoming: "annul{@er:*} {amount} point{@pluriel} de {what}"
  else: "annul{@er:*} {amount} de {what}"
revive:
  who.you: "pass{@er:*} de l’Infirmerie au Banc< avec {damage} [damage] (sans aller jusqu’au Frag)>"
  else: "transfér{@er:*} {who} de l’Infirmerie au Banc< avec {damage} [damage] (sans aller jusqu’au Frag)>"
redirect:
  what.that-damage-incoming who.you: "sub{@ir:*} ces [damage] à sa place"
  what.that-damage-incoming: "redirig{@er:*} ces [damage] vers {who}"
  who.you as-infinitive: devenir la Cible de cette Attaque
  who.you: devenez la Cible de cette Attaque
  as-infinitive: "faire de {who} la Cible de cette Attaque"
  else: "faites de {who} la Cible de cette Attaque"

displace: "{@deplacez:*}{@distance}< vers {towards}>< à l’opposé de {away-from}>< sur {to}>"
deplacez:
  who.you as-infinitive: vous Déplacer
  who.you: Déplacez-vous
  else: "Déplac{@er:*} {who}"
distance:
  steps.one: " d’une case au plus"
  steps.number.one: " d’une case au plus"
  steps.any: " de {steps} cases"
  steps: " de {steps:limit} cases au plus"
  else: ""
push: "{@deplacez:*} {@poussee} en ligne droite< vers {towards}>< à l’opposé de {away-from}>"
push-stopped: "{push:*} et, en cas d’arrêt forcé, {effect}"
move-then:
  bound: "{move:*} (seulement là où la suite est possible)~; ensuite, {effect}"
  else: "{move:*}~; si vous le faites, {effect}"
poussee:
  amount.one: d’une case
  amount.up-to: "de {amount:limit} case{@pluriel} au plus"
  else: "de {amount} cases"
place:
  who.group who.one as-infinitive: "choisir {who} et le Placer {@arrivee}"
  who.group who.one: "choisissez {who} et Placez-le {@arrivee}"
  who.group as-infinitive: "choisir {who:all} et les Placer {@arrivees}"
  who.group: "choisissez {who:all} et Placez-les {@arrivees}"
  who.you as-infinitive: "vous Placer {@arrivee}"
  who.you: "Placez-vous {@arrivee}"
  who.many: "Plac{@er:*} {who} {@arrivees}"
  else: "Plac{@er:*} {who} {@arrivee}"
arrivee: {where.next-to: "{where}", else: "sur une case libre< {where}>"}
arrivees: {where.next-to: "{where}", else: "sur des cases libres< {where}>"}
swap:
  who.you: "échang{@er:*} votre place avec {other}"
  other.you: "échang{@er:*} la place de {who} avec la vôtre"
  else: "échang{@er:*} la place de {who} avec celle de {other}"

impose:
  who.you as-infinitive: "vous imposer {@impose-quoi}< {until:end} au plus tard>"
  who.you: "imposez-vous {@impose-quoi}< {until:end} au plus tard>"
  else: "impos{@er:*} {@impose-quoi} à {who}< {until:end} au plus tard>"
impose-quoi: {amount: "{@marqueurs} {state}", else: "{state}"}
marqueurs: "{amount} Marqueur{@pluriel}"
tokens:
  amount.all states.list: "les États {states}"
  amount.all states: "l’État {states}"
  amount.all: "tous les États< (sauf {except})>"
  states: "{@marqueurs} {states}"
  else: "{@marqueurs} d’État< (sauf {except})>"
clear: "retir{@er:*} {tokens}{@de-qui}"
turn:
  who.you: "retourn{@er:*} sur la face {side:face} {tokens} de votre carte"
  else: "retourn{@er:*} sur la face {side:face} {tokens} de {who}"
turn-over:
  who.you: "retourn{@er:*} {tokens} de votre carte (du rouge au bleu ou du bleu au rouge)"
  else: "retourn{@er:*} {tokens} de {who} (du rouge au bleu ou du bleu au rouge)"
transfer:
  who.you: "transfér{@er:*} {tokens} de votre carte à {to} (face rouge)"
  to.you: "transfér{@er:*} {tokens} de {who} à votre carte (face rouge)"
  else: "transfér{@er:*} {tokens} de {who} à {to} (face rouge)"
side-red: rouge
side-blue: {as-face: bleue, else: bleu}
flip:
  who.you: "retourn{@er:*} votre carte"
  who.group: "retourn{@er:*} la carte de {who} (si elle a deux faces)"
  else: "retourn{@er:*} la carte de {who}"

the-roll:
  who.you: votre Jet
  who.target: le Jet adverse
  else: "le Jet de {who}"
rival-picks: "{effect:*} (au choix de l’adversaire)"
dice: {colours: "{amount} {colours}", else: "{amount} dé{@pluriel}"}
add: "ajout{@er:*} {dice} à {roll}"
replace:
  who.you: "lanc{@er:*} {dice} au lieu de vos dés imprimés"
  else: "utilis{@er:*} {dice} au lieu des dés imprimés de {roll}"
convert: "chang{@er:*} {amount} {old} de {roll} en {new}"
keep:
  as-infinitive: "choisir un {@de-garde} de {roll} et en retirer tout le reste (ce Jet ne peut plus gagner de dés)"
  else: "choisissez un {@de-garde} de {roll} et retirez-en tout le reste (ce Jet ne peut plus gagner de dés)"
before-tactics: "{effect:*} (avant toute Tactique ou Compétence)"
de-garde: {dice: "{dice}", else: dé (pas un symbole fixe)}
drop: "retir{@er:*} {dice} de {roll}"
reroll: "relanc{@er:*} {dice} de {roll}"
set-face: "tourn{@er:*} {dice} de {roll} sur n’importe quelle face"
dice-except: "{dice} (sauf {colours})"
opposed:
  who.you: "{dice} en Jet d’Opposition contre votre {pool}"
  else: "{dice} en Jet d’Opposition contre la {pool} de {who} (pas de Jet si ce n’est pas un Personnage ennemi)"
cancel: "annul{@er:*} {amount} {symbols} de {roll}"
roll-dice: "lanc{@er:*} {dice}"
roll-and: "{roll:*} et, {outcome}"
roll-then: "{roll:*}~: {outcomes}"
roll-success: "avec au moins un [success], {effect}"
roll-failure: "sans aucun [success], {effect}"
contest-success: "s’il vous reste un [success], {effect}"
contest-failure: "s’il ne vous reste aucun [success], {effect}"
tally-success: "pour chaque [success], {effect}"
tally-special: "pour chaque [special], {effect}"
throw:
  below: "lanc{@er:*} 1D{sides}< (le résultat est {x})> et, sur un résultat inférieur à {below:number}, {effect}"
  else: "lanc{@er:*} 1D{sides}< (le résultat est {x})>, puis {effect}"

action-points:
  equal-to: "autant de Points d’Action que {equal-to:number}"
  else: "{amount} Point{@pluriel} d’Action"
movement-points:
  equal-to: "autant de Points de Mouvement que {equal-to:number}"
  else: "{amount} Point{@pluriel} de Mouvement"
resource-amount:
  equal-to: "autant de points de {resource} que {equal-to:number}"
  else: "{amount} point{@pluriel} de {resource}"
gain:
  who.you: "gagn{@er:*} {points}"
  as-infinitive: "faire gagner à {who} {points}"
  who.every: "{who} gagne {points}"
  else: "{who} gagn{@ez-e-ent} {points}"
lose:
  who.you: "perd{@re:*} {points}"
  as-infinitive: "faire perdre à {who} {points}"
  who.every: "{who} perd {points}"
  who.one: "{who} perd {points}"
  else: "{who} perdent {points}"
score: "marqu{@er:*} {amount} Point{@pluriel} de Victoire"
regain: "gagn{@er:*} {amount} Point{@pluriel} de Commandement (en mission)"
pay-action-points: "dépens{@er:*} {@action-points}"
pay-extra-action-points: "dépens{@er:*} {amount} Point{@pluriel} d’Action de plus"
pay-movement-points: "dépens{@er:*} {@movement-points}"
pay-tactics: "défauss{@er:*} {@tactics}"
pay-damage:
  who.you: "sub{@ir:*} {amount} [damage]"
  as-infinitive: "faire subir {amount} [damage] à {who}"
  else: "{who} subit {amount} [damage]"
pay-tokens: "retir{@er:*} {@marqueurs} {state}{@de-qui:bare}"
pay-any-tokens: "retir{@er:*} {@marqueurs} d’État{@de-qui:bare}"
pay-resource: {who.you: "dépens{@er:*} {amount} point{@pluriel} de {resource}", else: "retir{@er:*} {amount} point{@pluriel} de {resource} à {who:bare}"}
pay-limit: {most: "{payment:*} (maximum {most})", else: "{payment:*} (X = la totalité)"}
pay-for:
  effect.order: "{payment:*} pour {effect:infinitive}"
  else: "{payment:*} pour faire ceci~: {effect}"

tactics: "{amount:feminine} Tactique{@pluriel}"
adversaire: {as-infinitive: obliger l’adversaire à, else: l’adversaire}
er-e: {as-infinitive: er, else: e}
draw: {rival: "{@adversaire:*} pioch{@er-e:*} {tactics}", else: "pioch{@er:*} {tactics}"}
discard:
  rival at-random: "{@adversaire:*} défauss{@er-e:*} {tactics} au hasard"
  rival: "{@adversaire:*} défauss{@er-e:*} {tactics} de son choix"
  at-random: "défauss{@er:*} {tactics} au hasard"
  else: "défauss{@er:*} {tactics}"
take:
  rival deck: "{@prenez:*} {tactics} dans le deck adverse et {@melangez-le:*} {@empruntee}"
  rival: "{@prenez:*} {tactics} dans la défausse adverse {@empruntee}"
  deck: "{@prenez:*} en main {tactics} de votre deck, au choix, et {@melangez-le:*}"
  else: "{@prenez:*} en main {tactics} de votre défausse"
take-from-top:
  rival: "{@prenez:*} {tactics} parmi les {top} premières du deck adverse {@empruntee} et gliss{@er:*} le reste dessous"
  else: "{@prenez:*} en main {tactics} parmi les {top} premières de votre deck et gliss{@er:*} le reste dessous"
melangez-le: {as-infinitive: le mélanger, else: mélangez-le}
empruntee:
  tactics.amount.one: (jouez-la comme la vôtre~; elle est ensuite mélangée à son deck d’origine)
  else: (jouez-les comme les vôtres~; elles sont ensuite mélangées à leur deck d’origine)
move-tactics: "transfér{@er:*} {tactics}{@au-choix} de {source} {place}{@le-reste:*}"
au-choix: {blind: " au hasard", tactics.amount.all: "", else: " de votre choix"}
le-reste: {top: " et gliss{@er:*} le reste dessous", searched: " et mélang{@er:*} ce deck", else: ""}
player-me: {as-ban: vous ne pouvez pas, else: vous}
player-rival: {as-ban: l’adversaire ne peut pas, else: l’adversaire}
player-either: n’importe quel joueur
player-both: {as-ban: aucun joueur ne peut, else: les deux joueurs}
pile-deck: {top: "les {top} premières de {@deck-de}", else: "{@deck-de}"}
deck-de: {whose.player-me: votre deck, else: "le deck de {whose}"}
pile-discards: {whose.player-me: votre défausse, else: "la défausse de {whose}"}
pile-hand: {whose.player-me: votre main, else: "la main de {whose}"}
place-hand: {borrowed: "vers votre main {@en-pret}", else: vers votre main}
place-rival-hand: {lent: "vers la main adverse {@en-pret}", else: vers la main adverse}
en-pret: (une fois jouée, la Tactique d’un autre est mélangée à son deck d’origine)
place-their-hand: vers la main de ce joueur
place-aside: de côté (vous pouvez la jouer comme depuis votre main~; elle quitte ensuite la partie)
place-discards: vers la défausse
place-deck: vers le deck, qui est mélangé
return:
  rival hand: "{@adversaire:*} mélang{@er-e:*} à son deck {tactics} de sa main"
  rival: "{@adversaire:*} mélang{@er-e:*} à son deck {tactics} de sa défausse"
  hand: "mélang{@er:*} à votre deck {tactics} de votre main"
  else: "mélang{@er:*} à votre deck {tactics} de votre défausse"
return-at-random:
  rival: "mélang{@er:*} au deck adverse {tactics} au hasard de la main adverse"
  else: "mélang{@er:*} à votre deck {tactics} au hasard de votre main"
with-redraw:
  rival: "{effect:*} (avant le mélange, l’adversaire peut en piocher autant)"
  else: "{effect:*} (avant le mélange, vous pouvez en piocher autant)"
counter: "annul{@er:*} {what}"
reorder-unrevealed:
  rival: "échang{@er:*} deux cartes d’Initiative adverses non révélées"
  else: "échang{@er:*} deux de vos cartes d’Initiative non révélées"
reorder-revealed:
  rival: "gliss{@er:*} la carte d’Initiative adverse révélée à la fin de sa file et révél{@er:*} la suivante"
  else: "gliss{@er:*} votre carte d’Initiative révélée à la fin de votre file et révél{@er:*} la suivante"
reorder-not-active:
  rival: "échang{@er:*} les cartes d’Initiative de deux Ennemis autres que le Personnage actif"
  else: "échang{@er:*} les cartes d’Initiative de deux Alliés autres que le Personnage actif"

terrain-tokens: "{@marqueurs} {terrain}"
minions: "{amount} Sbire{@pluriel} {minion}"
with-decoys: "{things} et {amount} leurre{@pluriel}"
put:
  where.under: "pos{@er:*} {things}{@face-down} {where}< {until:end} au plus tard>"
  amount.one: "pos{@er:*} {things}{@face-down} sur une case< {where}>< {until:end} au plus tard>"
  else: "pos{@er:*} {things}{@face-down}, chacun sur une case différente< {where}><, {until:end} au plus tard>"
face-down: {things.terrain.face-down: " face cachée", things.with-decoys: " face cachée", else: ""}
put-limit: "{put:*} (maximum {limit} dans l’HexaDome)"
lift:
  to things.amount.one: "transfér{@er:*} {things}< {where}> vers {to}"
  to: "transfér{@er:*} {things}< {where}>, chacun vers {to}"
  else: "retir{@er:*} de l’HexaDome {things}< {where}>"
pick-up:
  who.you: "ramass{@er:*} {things}< {where}>, à porter avec vous"
  else: "confi{@er:*} à {who}, qui le porte avec soi, {things}< {where}>"
dismiss: {caveat: "{@sortez:*} (jamais un Personnage)", else: "{@sortez:*}"}
sortez:
  who.you: "quitt{@er:*} l’HexaDome"
  who.group: "retir{@er:*} de l’HexaDome {who}"
  else: "retir{@er:*} {who} de l’HexaDome"

may:
  effect.order: "{@qui-peut} {effect:infinitive}"
  else: "{@qui-peut} faire ceci< ({you})>~: {effect}"
you-stays: «~vous~» reste le Personnage de cette carte
qui-peut: {same-player: ce joueur peut, rival: l’adversaire peut, player-of: "le joueur de {player-of} peut", else: vous pouvez}
either: {as-infinitive: "au choix {options:*}", else: "au choix, {options}"}
choose-one: "chois{@ir:*} une option~: {options}"
rival-chooses-one: "laiss{@er:*} l’adversaire choisir ce que vous faites~: {options}"
in-order: "faites tout ceci~: {steps}"
choose: "chois{@ir:*} {who:all}"
rival-chooses: "laiss{@er:*} l’adversaire choisir {who}"
for-each: "pour {who:each}, {effect}"
later: "une seule fois {until:once}, {trigger}"
later-set-up: "préparez ceci, pour une seule fois {until:once}~: {trigger}"
noun-any-actions: {as-plural: Actions, else: Action}
noun-attacks: {as-plural: Attaques, else: Attaque}
noun-ranged-attacks: {as-plural: Attaques portant au-delà de 1, else: Attaque portant au-delà de 1}
noun-actions: {as-plural: Actions hors Attaque, else: Action hors Attaque}
named-action: "{name}"
an-action:
  which.named: "{which}"
  else: "une {which}< autre que {except}>< coûtant {max-cost} ou moins>"
with-a-target: "{action} (ayant une Cible)"
not-for-points: "{action} (celle qui ne donne que des Points d’Action ou de Mouvement est réservée au Personnage actif)"
from-its-card: "{action} de sa propre carte"
if-it-has: {name.common: "{action}", else: "{action} (s’il possède cette Action)"}
perform:
  who.you: "réalis{@er:*} {@gratuitement}"
  as-infinitive: "faire réaliser à {who} {@gratuitement}"
  who.every: "{who} réalise {@gratuitement}"
  else: "{who} réalis{@ez-e-ent} {@gratuitement}"
gratuitement: "{action}< sur {at}> sans en payer le coût"
perform-own:
  who.you: "réalis{@er:*} {action}< sur {at}>"
  as-infinitive: "faire réaliser à {who} {action}< sur {at}>"
  who.every: "{who} réalise {action}< sur {at}>"
  else: "{who} réalis{@ez-e-ent} {action}< sur {at}>"
with-reach: "{effect:*} {reach}"
other-reach:
  range: "(avec {range}< depuis {origin}> pour Portée)"
  origin blind: "(sa Portée étant mesurée depuis {origin}, sans Ligne de Vue)"
  origin: "(sa Portée et sa Ligne de Vue partant de {origin})"
  else: (sans Ligne de Vue)
afterwards: "une fois cette Action résolue, {effect}"
its-player-chooses: "{effect:*} (son propre joueur décide)"
repeat:
  optional: "une fois cette Action résolue, vous pouvez la redéclarer gratuitement< {target}>"
  else: "une fois cette Action résolue, redéclarez-la gratuitement< {target}>"
repeat-same: sur la même Cible
repeat-other: sur une autre Cible

# Passives, as statements.

modify: {to: "{who:bare} {@avoir} {to}~{icon} de base", else: "{who:bare} {@avoir} {by}~{icon}"}
modify-presence:
  to.one: "{who:bare} compt{@ez-e-ent} pour 1 Personnage dans une zone"
  to: "{who:bare} compt{@ez-e-ent} pour {to} Personnages dans une zone"
  else: "{who:bare} {@avoir} {by} dans le décompte des Personnages d’une zone"
aimed-at: "{actions} contre {against:bare}"
actions-of:
  who.you action.named: "votre {action}"
  who.you: "vos {action:plural}"
  action.named: "{action} de {who:bare}"
  else: "les {action:plural} de {who:bare}"
figure-cost: le coût
figure-min-range: la Portée minimale
figure-max-range: la Portée maximale
modify-action:
  this to: "{figure} de base est de {to}"
  this: "{figure} {by:change}"
  to: "{figure} de base de {actions} est de {to}"
  else: "{figure} de {actions} {by:change}"
in-rolls: {who.you: "lors de vos Jets {kinds}", who.many: "lors de leurs propres Jets {kinds}", else: "lors de ses propres Jets {kinds}"}
with-action: {action.named: "avec {action}", else: "avec des {action:plural}"}
circonstances: "< {action}>< {rolls}>"
through:
  once: "{effect} (cela ne vaut que pour {means}, une fois par utilisation)"
  else: "{effect} (cela ne vaut que pour {means})"
means-attacks: les Attaques
means-actions: les autres Actions
means-switches: les Switches
means-tactics: les Tactiques
means-skills: les Compétences Automatiques
devient: {to: "devient {to}", else: "{by:change}"}
modify-damage-dealt: "le nombre de [damage] que {who:bare} inflig{@ez-e-ent}< à {against:bare}>{@circonstances} {@devient}"
modify-damage-taken: "le nombre de [damage] que {who:bare} {@subit}{@de-la-part}{@circonstances} {@devient}"
jets-de:
  who.you: "vos Jets< {kinds}>< {action}>< contre {against:bare}>"
  else: "les Jets< {kinds}> de {who:bare}< {action}>< contre {against:bare}>"
pool-becomes:
  action: "{@jets-utilisent}"
  kinds.kind-defense: "{@attribut-est}"
  kinds.kind-agility: "{@attribut-est}"
  kinds.kind-brawn: "{@attribut-est}"
  else: "{@jets-utilisent}"
jets-utilisent: "{@jets-de} utilisent {dice} au lieu des dés imprimés"
attribut-est:
  who.you: "votre {kinds:noun} est {dice}< contre {against:bare}>"
  else: "la {kinds:noun} de {who:bare} est {dice}< contre {against:bare}>"
pool-gains: "{@jets-de} gagnent {dice}"

# What is done to `who` is said of the doer, since a participle would need a gender.
on-peut:
  against.you: vous pouvez
  against.one: "{against} peut"
  against: "{against:bare} peuvent"
  else: on peut
on-ne-peut:
  against.you: vous ne pouvez
  against.one: "{against} ne peut"
  against: "{against:bare} ne peuvent"
  else: on ne peut
give-cover: "{who:bare} {@avoir} toujours un Couvert< contre {against:bare}>"
deny-cover: "{who:bare} ne {@avoir} pas de Couvert< contre {against:bare}>"
limit-sight: "{who:bare} ne {@peut} pas voir au-delà de la Portée {range}"
conceal: "{@on-ne-peut} pas {@vous}voir{@objet} au-delà de la Portée {range}"
expose: "{@on-peut} {@vous}cibler{@objet} sans Ligne de Vue"
ignore-pieces: "{who:bare} {@peut} voir à travers les autres pions"
ignore-sight: "{who:bare} ne {@avoir} pas besoin de Ligne de Vue pour les Portées des Actions et des Attaques"
ignore-terrain:
  terrain.obstacle: "{who:bare} {@peut} voir à travers les Marqueurs {terrain}"
  else: "{who:bare} ignor{@ez-e-ent} les Marqueurs {terrain}"

forbid: {deed.statement: "{deed}", else: "{who:bare} ne {@peut} pas {deed}"}
ban-in-part: "{ban} (en Activation, en Jet ou si la Tactique le nomme)"
forbid-player: "{player:ban} {deed}"
ban-play-tactics: jouer de Tactiques
ban-draw-tactics: piocher de Tactiques
deed-spend-movement: dépenser de Points de Mouvement
deed-disengage:
  who.you: "vous Désengager< de {against:bare}>"
  else: "se Désengager< de {against:bare}>"
deed-hinder:
  tags: statement
  against.you: "vous n’avez pas à vous Désengager de {who:bare}"
  against.one: "{against} n’a pas à se Désengager de {who:bare}"
  against: "{against:bare} n’ont pas à se Désengager de {who:bare}"
  else: "personne n’a à se Désengager de {who:bare}"
deed-be-hindered: {tags: statement, else: "{who:bare} ne {@avoir} pas à {@deed-disengage}"}
deed-act: {which.named: "réaliser {which}", else: "réaliser de {which:plural}"}
deed-attack: attaquer
deed-play-tactics: utiliser de Tactiques
deed-buy-switches: "activer de Switches{@circonstances}< contre {against:bare}>"
deed-gain-dice: "gagner de dés{@circonstances}< contre {against:bare}>"
deed-reroll: "relancer de dés{@circonstances}< contre {against:bare}>"
deed-deal-damage: "infliger de [damage]< à {against:bare}>{@circonstances}"
deed-take-damage: "subir de [damage]{@de-la-part}{@circonstances}"
deed-be-healed: {tags: statement, else: "{@on-ne-peut} pas {@vous}soigner{@objet}"}
deed-be-targeted: {tags: statement, else: "{@on-ne-peut} ni {@vous}cibler ni {@vous}désigner{@objet}"}
deed-be-moved: {tags: statement, else: "{@on-ne-peut} ni {@vous}Déplacer ni {@vous}Placer{@objet}"}
deed-receive-states: "recevoir d’États{@de-la-part}"
deed-score: compter pour le contrôle d’une zone
deed-yield-tactic:
  tags: statement
  who.you: l’adversaire ne pioche pas de Tactique en vous envoyant à l’Infirmerie
  else: "personne ne pioche de Tactique en envoyant {who:bare} à l’Infirmerie"
resist: "{who:bare} ne {@peut} pas recevoir {states:nor}"
secure: "{who:bare} contrôl{@ez-e-ent} une balise même en infériorité, sauf si un Ennemi y a aussi cette règle"
require-attack: "{who:bare} {@doit} attaquer à chaque Activation, si possible"
require-move: "{who:bare} ne {@peut} pas finir une Activation sans dépenser un Point de Mouvement, s’il y en a un"
require-once: "{who:bare} {@doit} réaliser {action}< sur {at}> à chaque Activation, si possible"
require-next-action: "{who:bare} {@doit} réaliser {action}< sur {at}> comme prochaine Action, si possible"
require-whenever-able: "chaque fois que c’est possible, {who:bare} {@doit} réaliser {action}< sur {at}> avant toute autre Action et avant de finir l’Activation"
limit-targets:
  action.noun-attacks: "{who:bare} ne {@peut} attaquer que {targets:bare}"
  action.named: "{who:bare} ne {@peut} réaliser {action} que sur {targets:bare}"
  else: "{who:bare} ne {@peut} réaliser de {action:plural} que sur {targets:bare}"
widen-targets:
  action.named: "{who:bare} {@peut} réaliser {action} sur {targets:bare} même si le texte dit «~Seulement sur une Cible…~» (le reste s’applique toujours)"
  else: "{who:bare} {@peut} réaliser des {action:plural} sur {targets:bare} même si le texte dit «~Seulement sur une Cible…~» (le reste s’applique toujours)"
silence:
  imposed: "{@reduit-au-silence} choisie par l’auteur de l’État<, hormis {except}> {@attaque-choisie}"
  else: "{@reduit-au-silence} de votre choix<, hormis {except}> {@attaque-choisie}"
reduit-au-silence: "{who:bare} ne {@peut} pas utiliser l’Action ou la Compétence Automatique"
attaque-choisie: (une Attaque reste possible, sans ses Effets ni ses Switches)

inline-switch: "{price}~: {effect}"
inline-effect: "{mark}~{effect}"
inline-action:
  attack: "{name} (Attaque, coût {cost}<, {dice}><, {range}>).< {lines}>"
  else: "{name} (Action, coût {cost}<, {dice}><, {range}>).< {lines}>"
inline-free-action:
  attack: "{name} (Attaque<, {dice}><, {range}>).< {lines}>"
  else: "{name} (Action<, {dice}><, {range}>).< {lines}>"
grant: "{who:bare} {@avoir} {ability}"
extend: {action.named: "{actions} a aussi {lines}", else: "{actions} ont aussi {lines}"}
from-next-action: "dès la prochaine déclarée, {effect}"
lift-limit: "{who:bare} ignor{@ez-e-ent} la limite d’utilisations de {skill}"

# What goes with an action or a tactic.

only-targets: "seulement sur une Cible {details}"
no-target: sans Cible
who-you-are: "ici, «~vous~» est votre Personnage qui fait le Jet ou qui est actif, s’il y en a un"
afterwards-deck: mélangez ensuite cette carte à son deck
afterwards-removed: retirez ensuite cette carte de la partie
