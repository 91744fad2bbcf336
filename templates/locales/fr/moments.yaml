# When skills and tactics happen. Here `who` is always one piece.

trigger: "<{limit}~: >{moment}, {effect}"
table-event: Une fois pour toute la table~; l’Underdog décide et est «~vous~».
moment-alone: "<{limit}~: >{moment}"
while-present: "{moment}, jouée par {who} depuis l’HexaDome"
even-if-fragged: "{moment}, même en cas de Frag"
for-each-roller: "{moment} (une fois par lanceur)"
at-will: autant de fois que voulu
once-per-roll: une fois par Jet
once-per-action: une fois par Action
once-per-activation: une fois par Activation
once-per-round: une fois par Round
once-per-game: une fois par partie

kind-attack: d’Attaque
kind-defense: {as-noun: Défense, else: de Défense}
kind-action: d’Action
kind-agility: {as-noun: Agilité, else: d’Agilité}
kind-brawn: {as-noun: Force, else: de Force}
kind-combat: de Combat
kind-opposed: d’Opposition
this-roll: ce Jet
roll-of:
  who.you: "votre Jet< {kinds}>< avec {action}>< contre {against}>"
  who.short: "{@jet-de}"
  who.group against: "un Jet< {kinds}>< avec {action}> contre {against} réalisé par {who}"
  who.group action: "un Jet< {kinds}> avec {action} réalisé par {who}"
  else: "{@jet-de}"
jet-de: "un Jet< {kinds}> de {who}< avec {action}>< contre {against}>"
activation-de: {who.you: votre Activation, else: "l’Activation de {who}"}
action-de:
  who.you: "votre {@acte}< contre {against}>"
  who.group against: "une {@acte} contre {against} réalisée par {who}"
  else: "une {@acte} de {who}< contre {against}>"
acte: {variety: "Attaque< {action}>", else: "Action< {action}>"}
des-degats: {x: "{x} [damage]", else: "des [damage]"}
comment:
  who.you: "< avec {action}>< lors de votre propre Jet {kinds}>"
  else: "< avec {action}>< lors de son propre Jet {kinds}>"

when-initiative-revealed:
  who.you: "quand votre carte d’Initiative est révélée< face à {against}>, si aucun personnage révélé n’est à l’Infirmerie"
  else: "quand la carte d’Initiative de {who} est révélée< face à {against}>, si aucun personnage révélé n’est à l’Infirmerie"
when-activation-starts: "au début de {@activation-de}"
when-preparation-starts: "au début de l’étape de Préparation de {@activation-de}"
when-actions-start: "au début de l’étape des Actions de {@activation-de}"
when-activation: "durant {@activation-de}"
when-actions-end: "à la fin de l’étape des Actions de {@activation-de}"
when-activation-ends: "à la fin de {@activation-de}, Marqueurs retournés"
when-before-action: "avant {@action-de}"
when-action-declared: "à la déclaration de {@action-de}"
when-defense-declared:
  against.you: "quand vous déclarez une Attaque contre {who}"
  against: "quand {against} déclare une Attaque contre {who}"
  else: "quand une Attaque est déclarée contre {who}"
when-after-action: "après {@action-de}"
when-before-roll: "avant {roll}"
when-after-dice: "avant les Blocs Critiques de {roll}"
when-after-critical-blocks: "avant les Switches de {roll}"
when-switches: "durant les Switches de {roll}"
when-switch-bought:
  variety: "quand un Switch propre à l’Action est activé lors de {roll}"
  else: "quand un Switch est activé lors de {roll}"
when-after-switches: "après les Switches de {roll}"
when-after-resolution: "après la résolution de {roll}, avant ses Effets"
when-after-roll: "après {roll}"
de-la-part: {against.you: " de votre part", else: "< de la part de {against:bare}>"}
va: {who.you: allez, else: va}
when-damage-incoming: "quand {who} {@va} subir {@des-degats}{@de-la-part}{@comment}"
when-damage-taken: "dès que {who} {@subit} {@des-degats}{@de-la-part}{@comment} (avant un éventuel Frag)"
when-defeat: "quand {who} {@va} subir un Frag{@de-la-part}{@comment}"
if-fragged: "si {who} {@subit} un Frag"
when-damage-dealt: "après {@avoir-fait} infligé {@des-degats}< à {against}>{@comment}"
when-frag: "après {@avoir-fait} envoyé à l’Infirmerie {@victime}{@comment}"
when-healing-incoming:
  who.you: "avant le retrait de <{x} >[damage] de votre carte"
  else: "avant le retrait de <{x} >[damage] à {who}"
avoir-fait: {who.you: avoir, else: "que {who} a"}
victime: {against: "{against}", else: un Ennemi}
when-healing:
  who.you: "après le retrait de <{x} >[damage] de votre carte"
  else: "après le retrait de <{x} >[damage] à {who}"
when-movement:
  who.you: après chaque case de votre mouvement
  else: "après chaque case du mouvement de {who}"
when-displacement: {who.you: après votre Déplacement, else: "après le Déplacement de {who}"}
when-placement: {who.you: après votre Placement, else: "après le Placement de {who}"}
when-arrival: "après chaque case où {who} entr{@ez-e-ent} par mouvement, Déplacement ou Placement"
when-state-received: "après {@avoir-fait} reçu un État"
when-round-starts: au début d’un Round
when-planning-ends: à la fin de la phase de Planification
when-turn-starts: au début d’un Tour
when-turn-ends: à la fin d’un Tour
when-objectives-start: au début de la phase des Objectifs
when-objectives-end: à la fin de la phase des Objectifs
when-round-ends: à la fin d’un Round
when-command-spent:
  own x: "après avoir dépensé {x} Points de Commandement"
  own: après avoir dépensé des Points de Commandement
  x: "après qu’un joueur, quel qu’il soit, a dépensé {x} Points de Commandement"
  else: après qu’un joueur, quel qu’il soit, a dépensé des Points de Commandement
when-tactic-played: quand l’adversaire joue une Tactique

# What `redirect` and `counter` act on.
that-defense-declared: cette Attaque
that-damage-incoming: ces [damage]
that-healing-incoming: ce soin
that-switch-bought: ce Switch
that-tactic-played: cette Tactique
