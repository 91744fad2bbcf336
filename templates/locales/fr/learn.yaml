# learn-to-play.pdf. See ../en/learn.yaml.

doc-learn-to-play: Apprendre à jouer
learn-welcome: >-
  Deux joueurs mènent chacun une équipe de {team-size} combattants dans une arène. On gagne aux points,
  et l’on marque en se tenant dans la Zone de Score à la fin d’un Round. Attaques, poussées et ruses
  servent à y parvenir et à en écarter l’adversaire.
learn-how: >-
  Ce livret joue votre premier Round pour vous. Installez la table comme il le montre, faites chaque
  coup qu’il raconte et tournez les dés sur les faces indiquées. Chaque règle est expliquée quand elle
  sert. Dès le Round~2, la partie est à vous.
learn-components: Le matériel
doc-learn-part-board:
  term: Le plateau
  else: est fait de cases. Les cases sombres sont bloquées, et une Barrière remplit aussi la sienne. Une zone en compte sept.
doc-learn-part-characters:
  term: Un Personnage
  else: est une figurine sur le plateau et une grande carte, face visible devant son joueur.
doc-learn-part-initiative:
  term: Les cartes d’Initiative
  else: sont les petites, une par Personnage. Elles fixent en secret qui agit, et quand.
doc-learn-part-tactics:
  term: Les Tactiques
  else: sont les cartes de votre deck et de votre main. Chacune dit quand la jouer et ce qu’elle fait.
doc-learn-part-panels:
  term: Un panneau de contrôle
  else: reçoit vos cartes d’Initiative, vos points, vos Frags et les Personnages hors du plateau.
doc-learn-part-counters:
  term: Les jetons
  else: indiquent les dégâts sur la carte d’un Personnage, les points, les Frags et le Round. Le Marqueur Underdog tranche les égalités.
doc-learn-part-states:
  term: Les Marqueurs d’État
  else: ont une face rouge et une bleue. Posés sur la carte d’un Personnage, ils le modifient un moment.
doc-learn-part-dice:
  term: Les dés
  else: "sont de plusieurs couleurs, {dice-per-colour} de chaque. Sur les cartes, ce sont des carrés portant une lettre."

learn-set-board: "Posez les Barrières et le Marqueur de Zone de Score comme sur le plan. Ce Scénario est {scenario}."
learn-set-teams: Prenez chacun une des équipes ci-dessous, avec ses figurines, ses cartes et un panneau de contrôle.
learn-set-decks: >-
  Formez un deck avec les {standard} Tactiques standard et celles de votre équipe. Pour cette fois,
  prenez la main indiquée, mélangez le reste et posez dessus la carte nommée.
learn-set-underdog: "L’équipe au plus petit total de [initiative] prend le Marqueur Underdog~: l’{team}."
learn-set-zones: >-
  L’{team}, en tant qu’Underdog, choisit la zone~{zone} et laisse la zone~{opposite} à l’adversaire.
  Placez vos figurines comme sur le plan.
learn-set-order: Posez vos cartes d’Initiative face cachée sur votre panneau, dans l’ordre indiqué.
learn-order: Ordre de passage
learn-in-deck: Tactiques du deck
learn-on-top: Sur le dessus du deck
learn-in-brief: Le jeu en bref
learn-worked: Deux exemples de Jet
learn-worked-note: Sortez les cartes et les dés cités, et suivez pas à pas. Rien ne bouge encore sur votre plateau.
doc-learn-dice:
  term: Une Attaque
  else: >-
    demande un Ennemi à Portée et en vue. Vous lancez les dés de son bandeau, et la Cible lance sa
    [defense]. Viennent d’abord les Blocs Critiques, puis les Switches, puis le décompte.
doc-learn-switch:
  term: Un Switch
  else: >-
    est une ligne de carte qui commence par des symboles. Dépensez-les dans votre Jet et il agit
    aussitôt, que le Jet réussisse ou non. Ce qui est dépensé ne compte plus.
doc-learn-simple:
  term: Une Action qui n’est pas une Attaque
  else: ne rencontre aucun Jet adverse. Avec au moins un [success], vous pouvez appliquer sa ligne [on-success].
doc-learn-cover:
  term: Le Couvert
  else: vient d’un pion ou d’une case bloquée à votre Contact, qui vous cache en partie à l’autre lanceur.
doc-learn-state:
  term: Un Marqueur d’État
  else: >-
    se pose sur la carte du Personnage, face rouge. Il passe face bleue à la fin de son Activation, et
    s’en va à la fin de la suivante.

learn-turn: "Round 1, Tour {number}"
learn-revealed: >-
  Révélez votre carte d’Initiative suivante~: {who} a {high}~[initiative] et {other} a {low}.
  {@learn-who-says} L’{team} fait commencer {first}.
learn-who-says: {tie: "À égalité, l’Underdog décide.", else: "La plus haute décide."}
learn-legend: >-
  Chaque plan montre où chacun se trouve après les étapes voisines. Une flèche pleine est un mouvement, une
  flèche en tirets désigne une Cible, et les numéros sont ceux des étapes.
learn-activation: "commence avec {amount}~[energy]"
learn-action: "{who} paie {amount}~[energy] {@learn-deed}~; il lui en reste {left}."
learn-deed: {attack: "pour attaquer {other} avec {what}", else: "pour {what}< sur {other}>"}
learn-covered: "{who} est à Couvert et ajoute {dice}."
learn-movement-points: {spent: "Cela coûte {@movement-points}.", else: "Cela donne {@movement-points}."}
learn-walked: "{who} avance de {@learn-hexes}."
learn-hexes: {amount.one: 1~case, else: "{amount}~cases"}
learn-displaced: "Déplacez {who} comme l’indique la flèche."
learn-placed: "Placez {who} comme l’indique la flèche."
learn-rolled: "{who} lance{@learn-pool}{@learn-fixed}~:"
learn-pool: {defense: " sa [defense]", agility: " son [agility]", brawn: " sa [brawn]", else: " ses dés"}
learn-fixed: {fixed: " et ajoute le symbole imprimé avec les dés", else: ""}
learn-switch: "{who} dépense {price} pour un Switch~: «~{text}~»"
learn-skill: "{who} utilise {what}~: «~{text}~»"
learn-tactic: "L’{team} joue {what} pour {who}~: «~{text}~»"
learn-discarded: "L’{team} défausse {what}."
learn-die-removed: "{other} dépense [critical-block] pour retirer un dé du Jet de {who}~:"
learn-resolved:
  none: "{who} n’a aucun [success]."
  blocks: "{who} a {successes}~[success] contre {blocks}~[block]~: il en reste {amount}."
  else: "{who} a {amount}~[success]~: c’est réussi."
learn-damage: "{who} subit {amount}~[damage] (soit {total}, pour {health}~[health])."
learn-healed: "{who} retire {amount}~[damage] (reste {total}, pour {health}~[health])."
learn-frag: "{who} part à l’Infirmerie, et l’{team} marque un Frag."
learn-drew: "L’{team} pioche {@tactics}."
learn-disengaging: "{who} tente de s’éloigner de {other}."
learn-held: "{who} reste sur place et perd ces Points de Mouvement."
learn-imposed: "{who} reçoit {what}."
learn-points: "L’{team} en a {count} dans la Zone de Score, et marque {amount}."
learn-underdog: "L’{team} prend le Marqueur Underdog."
learn-scoring-zone: "L’{team} déplace le Marqueur de Zone de Score dans la zone~{zone}."
learn-benched: "{who} passe sur le Banc."

learn-round-ends: La fin du Round
learn-compare: "Votre table devrait maintenant être ainsi~:"
learn-standing: "Points~: {points}. Frags~: {frags}. Tactiques en main~: {hand}."
learn-play-on: Continuez la partie
learn-play-on-note: >-
  Avancez le jeton de Round et planifiez le Round~2 dans l’ordre de votre choix. Désormais, vous décidez
  et vous lancez les dés. Les pages suivantes donnent les règles de vue et les États, et la dernière
  tout un Round et tout un Jet~: gardez-la près du plateau. Les Personnages du Banc reviennent à leur
  Activation, dans une Zone de Déploiement autre que la Zone de Score.
learn-next-game: >-
  À la prochaine partie, piochez vos mains au hasard et choisissez vos zones, vos Personnages et vos
  Tactiques. Le guide de référence donne toute la mise en place, et d’autres Scénarios.
