# Objectives, stratagems, and a tabletop mission's special rules.

# Forms: a (with its article) and plural.
units:
  as-plural: "{noun:plural}{@sorte:plural}< {details}>"
  as-only: "Seul{@e}s comptent les {noun:plural}{@sorte:plural}< {details}>"
  as-a: "un{@e} {noun}{@sorte}< {details}>"
  as-different: "un{@e} {noun}{@sorte} différent{@e}< {details}>"
  as-own: "un{@e} de vos {noun:plural}{@sorte:plural}< {details}>"
  else: "{noun}{@sorte}< {details}>"
e: {noun.feminine: e, else: ""}
sorte:
  as-plural named enemy: " {@ennemi}{@e}s désigné{@e}s"
  as-plural named: " désigné{@e}s"
  as-plural enemy: " {@ennemi}{@e}s"
  named enemy: " {@ennemi}{@e} désigné{@e}"
  named: " désigné{@e}"
  enemy: " {@ennemi}{@e}"
  else: ""
ennemi: {tabletop: ennemi, else: Ennemi}
le-mot-round: {tabletop: round, else: Round}
zone-de-deploiement: {tabletop: zone de déploiement, else: Zone de Déploiement}
noun-captains: {as-plural: Capitaines, else: Capitaine}
noun-warlords: {as-plural: seigneurs de guerre, else: seigneur de guerre}
noun-units: {tags: feminine, as-plural: unités, else: unité}
noun-models: {tags: feminine, as-plural: figurines, else: figurine}
units-of-warlord: de l’unité d’un seigneur de guerre
units-no-captain: {tabletop: hors seigneur de guerre, else: hors Capitaine}
units-with: {tabletop: "avec le mot-clé {traits}", else: "avec le trait {traits}"}
units-without: {tabletop: "sans le mot-clé {traits:nor}", else: "sans le trait {traits:nor}"}
units-health:
  models: "à {range} points de vie"
  tabletop: "à {range} points de vie par figurine"
  else: "avec {range}~[health] sur la carte"
units-toughest:
  tabletop: ayant le plus de points de vie par figurine de leur équipe
  else: ayant le plus de [health] sur la carte dans leur équipe
units-power: "de puissance {range}"
units-models: "ayant commencé la partie à {range} figurines"
trait: "{name}< ({meaning})>"
trait-figure: "{range}~{icon}"
trait-attacks: {range: "{range} Attaques propres", else: aucune Attaque propre}
trait-reach: "une Attaque de Portée maximale {range}"

heading-primary: "Objectif principal<, {max} au plus>"
heading-secondary: {starred: "Secondaire étoilé<, {max} au plus>", else: "Secondaire<, {max} au plus>"}
heading-stratagem: "{amount} Point{@pluriel} de Commandement<~: {moment}>"
primary-note: Les partenaires marquent ensemble, et toute perte ennemie compte.
unstarred-note: "Un {@ennemi} ne compte que pour un seul des secondaires sans étoile de votre équipe."
claimed-note: "Vous choisissez quand prendre ces points, ce qui épuise les {@ennemi}s comptés."
bars-note: "Après avoir compté ici, {units:a} ne compte plus pour {objectives:nor}."

naming:
  own amount.one: "Désignez {units:own}{@par-trait}."
  own: "Désignez jusqu’à {amount} de vos {units:plural}{@par-trait}."
  amount.one: "Désignez {units:a}{@par-trait}."
  else: "Désignez jusqu’à {amount} {units:plural}{@par-trait}."
par-trait:
  traits amount.one: ", qui doit avoir le {@trait-ou-mot-cle} {traits}"
  else: "<, pour un {@trait-ou-mot-cle} différent à chaque fois, parmi {traits}>"
trait-ou-mot-cle: {tabletop: mot-clé, else: trait}
named-have: {amount.one: "il a {ability}", else: "chacun a {ability}"}
named-exposed: Aucune règle n’empêche de cibler une unité désignée.
named-proviso: "si c’est {units:a}"
named-own-regrouped: Celle qui se scinde ou fusionne ne compte plus.
named-enemy-regrouped: Si l’une se scinde ou fusionne, vous devez en détruire chaque partie.

objective-rule: "<{timing}~: >{points} {reason}<, {proviso}>< ({limits})>"
objective-points: "{amount}~point{@pluriel}"
list-commas: "{a}, {b}"
at-my-turn-starts: au début du tour de votre équipe
at-my-turn-ends: à la fin du tour de votre équipe
at-round-ends: "à la fin de chaque {@le-mot-round}"
at-game-ends: à la fin de la partie
in-rounds:
  single: "au {@le-mot-round} {rounds}"
  from: "à partir du {@le-mot-round} {from}"
  else: "aux {@le-mot-round}s {rounds}"
in-last-round: "au dernier {@le-mot-round}"
span-my-turn-ends: durant ce tour
span-round-ends: "durant ce {@le-mot-round}"
span-game-ends: durant la partie
span-turn: en un même tour
span-round: "en un même {@le-mot-round}"
limit-turn: une fois par tour
limit-round: "une fois par {@le-mot-round}"
limit-enemy: "une fois par {@ennemi}"
limit-game: une seule fois
limit-partner: {tabletop: les unités de votre partenaire comptent aussi, else: les Personnages de votre partenaire comptent aussi}
limit-partner-deeds: ce que fait votre partenaire compte aussi
only-note: "{units:only}."
throughout-note: Il faut aussi y avoir commencé le tour.
idle-note: Il ne faut pas avoir attaqué durant ce tour.
idle-table-note: Il ne faut avoir ni attaqué ni tenté de pouvoir psychique durant ce tour.

blessures: {tabletop amount.one: blessure, tabletop: blessures, else: "[damage]"}
abattez: {tabletop: détruisez, else: envoyez à l’Infirmerie}
abattu: {tabletop: détruit, else: envoyé à l’Infirmerie}
vous-abattez: {running: "vous {@abattez}", else: "vous avez {@abattu}"}
vous-infligez: {running: vous infligez, else: vous avez infligé}
earn-damage-each:
  amount.one: "par {@blessures} que vous infligez à des {units:plural}< {span}>"
  else: "par tranche de {amount} {@blessures} que vous infligez à des {units:plural}< {span}>"
earn-damage-any: "si {@vous-infligez} au moins {amount} {@blessures} à des {units:plural}< {span}>"
earn-damage-more:
  tabletop: "si<, {span},> vous avez infligé plus de blessures à des {units:plural} que les vôtres n’en ont subi"
  else: "si<, {span},> vous avez infligé plus de [damage] à des {units:plural} que les vôtres n’en ont subi"
earn-frags-each:
  amount.one running: "chaque fois que vous {@abattez} {units:a}< {span}>"
  amount.one: "par {units} que vous {@abattez}< {span}>"
  else: "par tranche de {amount} {units:plural} que vous {@abattez}< {span}>"
earn-frags-any:
  amount.one: "si {@vous-abattez} {units:a}< {span}>"
  else: "si {@vous-abattez} au moins {amount} {units:plural}< {span}>"
earn-frags-more: "si<, {span},> vous avez {@abattu} plus de {units:plural} que votre équipe n’en a perdu"
earn-losses-any:
  amount.one: "si l’adversaire a perdu {units:a}< {span}>"
  else: "si l’adversaire a perdu au moins {amount} {units:plural}< {span}>"
earn-losses-more: "si<, {span},> l’adversaire a perdu plus de {units:plural} que votre équipe"
earn-named-damage-each:
  amount.one: "par {@blessures} que vous infligez à l’{@ennemi} désigné< {span}>"
  else: "par tranche de {amount} {@blessures} que vous infligez à l’{@ennemi} désigné< {span}>"
earn-named-damage-any: "si {@vous-infligez} au moins {amount} {@blessures} à l’{@ennemi} désigné< {span}>"
earn-named-frags-each: "chaque fois que vous {@abattez} l’{@ennemi} désigné< {span}>"
earn-named-frags-any: "quand {@vous-abattez} l’{@ennemi} désigné< {span}>"
earn-named-characters-any:
  tabletop: "si votre unité désignée est {where}"
  else: "si votre Personnage désigné est {where}"
occupee: "<, avec {units:own} sur place>"
earn-markers-each: "par balise que votre équipe contrôle{@occupee}"
earn-markers-any:
  amount.one: "si votre équipe contrôle une balise{@occupee}"
  else: "si votre équipe contrôle au moins {amount} balises{@occupee}"
earn-markers-more: "si votre équipe contrôle plus de balises que l’adversaire{@occupee}"
earn-characters-each: "par {units} que vous avez {where}"
earn-characters-any:
  amount.one: "si vous avez {units:a} {where}"
  else: "si vous avez au moins {amount} {units:plural} {where}"
earn-characters-more: "si vous avez plus de {units:plural} {where} que l’adversaire"
earn-quarters-each: "par quart où vous avez {units:different}"
earn-quarters-any:
  amount.one: "si vous avez {units:a} dans un quart"
  amount.is-4: "si vous avez {units:different} dans chaque quart"
  else: "si vous avez {units:different} dans {amount} des quarts"
earn-quarters-more: "si vous avez {units:different} dans plus de quarts que l’adversaire"
combien: {wholly: "entièrement ", partly: "au moins en partie ", else: ""}
area-near: "{@combien}à {distance} ou moins de {place}"
area-enemy-zone: "{@combien}dans la {@zone-de-deploiement} ennemie"
area-own-zone: "{@combien}dans votre {@zone-de-deploiement}"
place-centre: le centre
inches: "{amount}”"
hexes: "{amount}~case{@pluriel}"

borrow-moment: quand votre partenaire fait ce qui compterait pour l’un de vos secondaires
borrow-effect:
  tabletop: >-
    Comptez-le aussi pour vos secondaires. Ce peut être un coup, ou la position de ses unités à un
    moment où l’on marque.
  else: >-
    Comptez-le aussi pour vos secondaires. Ce peut être un coup, ou la position de ses Personnages à
    un moment où l’on marque.
reminder: "{name}~: {text}"
terrain-reminder:
  distance: "Quiconque est à {distance} ou moins de ce Marqueur a {ability}"
  else: "Quiconque est sur la case de ce Marqueur a {ability}"
lighting-moment: à votre phase de mouvement
lighting: >-
  Une de vos figurines à {near} ou moins d’une balise l’enflamme<, si la règle {rule} s’applique
  encore>. Jusqu’à votre prochaine phase de mouvement, toute unité qui en est à {far} ou moins à la
  fin d’une phase de mouvement, qu’elle ait bougé ou non, subit 1D{die} blessures mortelles.

table-effect: "<{rounds}~: >les {units:plural}< {where}> {gets}"
table-near:
  starting: "qui commencent leur phase de mouvement {@combien}à {distance} ou moins de {@une-balise}"
  else: "qui sont {@combien}à {distance} ou moins de {@une-balise}"
une-balise: "une balise< contrôlée par une unité amie avec le mot-clé {holder}>"
gets-cover: sont à couvert
gets-securing: contrôlent une balise face à n’importe quel nombre d’ennemis dépourvus de cette règle
gets-leadership: "ont +{by} en Commandement"
gets-move: "se déplacent de {by} de plus"
gets-shooting-range: "tirent {by} plus loin"
table-fades: Avant chaque round à partir du deuxième, lancez un dé. Un résultat inférieur au numéro de ce round met fin à cette règle.
