# The reference, the scenario sheets, and the sheets to cut out. See ../en/documents.yaml.

doc-reference: Guide de référence
doc-for-the-game: À imprimer pour jouer à Aristeia!
doc-unofficial: Matériel de fans non officiel pour Aristeia!
doc-contents: Sommaire
doc-about: À propos de ce pack
doc-version: "Version {version}<, par {author}>."
doc-requires: "Il se joue avec {pack}, qui a son propre guide."
doc-overview: >-
  Deux joueurs mènent chacun une équipe de {team-size} dans l’arène. Ils fixent en secret l’ordre de
  leurs Personnages, les activent tour à tour et marquent à la fin de chaque Round selon le Scénario.
  Gardez la page «~Le Round et le Jet~» près du plateau.
doc-notice: >-
  Réalisé avec hexadome, un outil de fans non officiel. Aristeia! est un jeu de Corvus Belli, qui n’a
  ni créé ni approuvé ces pages. Les règles sont dites avec nos mots~; là où celles du jeu laissent un
  doute, c’est notre lecture.
doc-yes: Oui
doc-no: Non

doc-set-up: Mise en place
doc-choose-scenario:
  term: Scénario.
  else: Choisissez-en un, puis posez son terrain et le Marqueur de Zone de Score selon son plan.
doc-choose-teams:
  term: Équipes.
  else: >-
    Chacun prend {team-size} Personnages différents, leurs cartes d’Initiative et un panneau de
    contrôle. Un Personnage peut figurer dans les deux équipes, sauf si vous choisissez à tour de rôle.
doc-build-decks:
  term: Decks.
  else: >-
    Mélangez les {standard} Tactiques standard avec {tactics-chosen} des {tactics-per-character} de
    chaque Personnage~: {deck} cartes. Piochez-en {opening-hand}. Une seule fois, vous pouvez
    remélanger cette main et en piocher une autre.
doc-first-underdog:
  term: Underdog.
  else: L’équipe au plus petit total de [initiative] prend le Marqueur Underdog. À égalité, tirez au sort.
doc-deploy:
  term: Déploiement.
  else: >-
    L’Underdog choisit une Zone de Déploiement extérieure et l’adversaire prend celle d’en face. L’Underdog dit
    qui commence~; placez tour à tour un Personnage dans votre zone ou à son Contact.

doc-round-and-roll: Le Round et le Jet
doc-a-round: Un Round
doc-planning:
  term: Planification.
  else: Posez vos {team-size} cartes d’Initiative face cachée, dans l’ordre où elles agiront.
doc-turns:
  term: Tours.
  else: >-
    À chacun des {team-size} Tours, les deux joueurs révèlent leur carte suivante. La plus haute
    [initiative] dit quel Personnage s’active en premier, puis les deux s’activent.
doc-objectives:
  term: Objectifs.
  else: >-
    Marquez selon le Scénario et voyez si la partie s’achève. Sinon, celui qui a le moins de points
    devient l’Underdog~; à égalité, le Marqueur change de main.
doc-recovery:
  term: Récupération.
  else: >-
    Les Effets de «~ce Round~» cessent.{@doc-recovery-turning} L’Infirmerie se vide sur le Banc, avec
    {bench-state} pour chacun. Piochez 1 Tactique, et 1 de plus si vous avez marqué un point durant
    ce Round.{@doc-recovery-frag}
doc-recovery-turning: {turn-in-recovery: " Les États rouges passent face bleue.", else: ""}
doc-recovery-frag: {frag-at-once: "", else: " Encore 1 si vous y avez marqué au moins un Frag."}
doc-an-activation: Une Activation
doc-preparation:
  term: Préparation.
  else: >-
    Gagnez autant de Points d’Action que votre [energy]. Du Banc, entrez sur une case libre d’une Zone
    de Déploiement autre que la Zone de Score~; le centre de l’HexaDome est aussi une Zone de
    Déploiement. À l’Infirmerie, pas d’Activation.
doc-acting:
  term: Actions.
  else: >-
    Réalisez celles que vous pouvez payer, dans l’ordre voulu. Dépensez vos Points de Mouvement avant,
    après ou entre elles.
doc-turning:
  term: États.
  else: Les points restants sont perdus. Retirez ses Marqueurs bleus, puis passez les rouges face bleue.
doc-at-any-time: Durant toute la partie
doc-frags:
  term: Frags.
  else: >-
    Un Personnage qui a autant de [damage] que de [health] part aussitôt à l’Infirmerie, sans dégâts ni
    États, et ne peut pas être ciblé. L’autre joueur marque un Frag{@doc-frag-draw}.
doc-frag-draw: {frag-at-once: " et pioche 1 Tactique", else: ""}
doc-tactics:
  term: Tactiques.
  else: >-
    Jouez-les au moment indiqué, appliquez-les, puis défaussez-les. La main n’a pas de limite, et un
    deck vide ne donne rien.
doc-underdog:
  term: L’Underdog
  else: gagne les égalités de [initiative] et ordonne les Effets simultanés.
doc-clashes:
  term: En cas de conflit,
  else: un «~ne peut pas~» prime, puis le Scénario, les Tactiques, les Personnages et ces règles.
doc-a-roll: Un Jet
doc-declare:
  term: Déclaration.
  else: >-
    Jouez les Tactiques qui précèdent une Action. Vérifiez Portée et Ligne de Vue, payez et désignez la
    Cible. On ne déclare pas ce qu’on ne peut pas payer.
doc-roll-tactics:
  term: Tactiques.
  else: Jouez-les à tour de rôle. L’Underdog dit qui commence.
doc-throw:
  term: Lancez,
  else: >-
    puis relancez. Chacun lance au plus {dice-per-colour} dés d’une couleur. Les symboles imprimés
    comptent comme un dé de plus.
doc-critical-blocks:
  term: Blocs Critiques.
  else: >-
    Chaque [critical-block] peut retirer un dé adverse entier, même critique, ou être gardé pour un
    Switch. Le joueur actif commence.
doc-switching:
  term: Switches.
  else: >-
    Dépensez des symboles pour des Effets immédiats. {switches} Un Switch peut être répété.
    [critical-success] vaut [success][success], et [critical-block] vaut [block][block]. Les
    conditions se jugent comme à l’étape~1.
doc-switches-alternating: Chacun en active un à tour de rôle~; le joueur actif dit qui commence.
doc-switches-all-at-once: Le joueur actif dit qui commence, et celui-ci active tous les siens.
doc-resolve:
  term: Résolution.
  else: >-
    Chaque [block] annule un [success] adverse, jamais un [critical-success]. Dans une Attaque, chaque
    succès restant inflige 1~[damage], dans les deux sens et à toute Portée. Les deux subissent leurs
    dégâts avant que quiconque sorte.
doc-effects:
  term: Effets.
  else: >-
    Les [always] sont obligatoires. Les [on-success] peuvent s’appliquer, une fois, s’il vous reste un
    succès. Un [always] qui modifie les dés s’applique avant l’étape~3.
doc-kinds-of-roll: Types de Jet
doc-combat-roll:
  term: Combat.
  else: L’Attaque contre la [defense] d’un Ennemi. À Portée 2 ou plus, le Couvert ajoute {cover}.
doc-simple-roll:
  term: Action.
  else: Toute autre Action, sans opposition. Elle peut viser tout pion et ne blesse pas d’elle-même.
doc-disengage-roll:
  term: Désengagement.
  else: "[agility] contre la [brawn] d’un Ennemi au Contact, pour s’en éloigner. Il doit rester un succès."
doc-edition-shown: "Édition~: {edition}."

doc-editions: Éditions
doc-editions-note: Choisissez-en une avant de jouer. Ces pages suivent la première~; seul ceci diffère.
doc-frag-tactic-at-once: Piochez-en 1 aussitôt, pour chaque Frag.
doc-frag-tactic-in-recovery: Piochez-en 1 à la Récupération si vous avez marqué un Frag durant le Round.
doc-option-frag-tactic: Tactiques des Frags
doc-option-switches: Ordre des Switches
doc-option-states-turn-in-recovery: Les Marqueurs rouges tournent aussi à la Récupération
doc-option-common-actions: Actions communes
doc-option-standard-tactics: Tactiques standard
doc-option-bench-state: État en quittant l’Infirmerie
doc-option-cover: Le Couvert ajoute
doc-option-disengage-support: Chaque Ennemi de plus ajoute à la Force
doc-option-team-size: Personnages par équipe
doc-option-tactics-per-character: Tactiques par Personnage
doc-option-tactics-chosen: Dont, dans le deck
doc-option-opening-hand: Main de départ
doc-option-dice-per-colour: Maximum de dés d’une couleur

doc-actions: Actions communes
doc-actions-note: Tous les Personnages les ont, sans qu’elles figurent sur leur carte.

doc-on-the-board: Mouvement, vue et Couvert
doc-moving:
  term: Mouvement.
  else: Un pas vers une case libre voisine coûte 1 Point de Mouvement.
doc-disengaging:
  term: Désengagement.
  else: >-
    Chaque pas hors d’une case au Contact d’un Ennemi demande un Jet de votre [agility] contre sa
    [brawn]. S’ils sont plusieurs, l’adversaire choisit qui lance et ajoute {disengage-support} pour
    chacun des autres. Sans succès restant, vous restez sur place et perdez vos Points de Mouvement.
    Ce Jet n’inflige aucun dégât.
doc-range:
  term: La Portée
  else: est le plus court décompte de cases, quoi qu’il y ait entre. Vous êtes à 0, vos voisins à 1.
doc-sight:
  term: Ligne de Vue.
  else: >-
    Du meilleur coin de votre case, tracez des lignes vers les six coins de celle de la Cible. Vous la
    voyez si au moins deux passent~; pleinement si les six passent. Une ligne est coupée si elle
    traverse une case qui bloque la vue ou en longe un côté. Ni un coin effleuré, ni votre case, ni
    celle de la Cible ne la coupent.
doc-cover:
  term: Le Couvert
  else: >-
    ajoute {cover} à un Jet de Combat à Portée 2 ou plus, et les deux camps peuvent l’avoir. B a un
    Couvert contre A si, de chaque coin de A qui voit B, un élément au Contact de B qui fournit un
    Couvert coupe une ligne.
doc-sight-clear: {cover: "Dégagée, avec Couvert", else: Dégagée}
doc-sight-limited: {cover: "Limitée, avec Couvert", else: "Limitée, sans Couvert"}
doc-sight-lines: "Lignes qui passent~: {count}"
doc-sight-blocked: Bloquée

doc-reading: Lire une carte
doc-example: >-
  Chaque Attaque, Action ou Compétence d’un Personnage a un bandeau comme celui-ci~: le coût à
  gauche, les dés et la Portée à droite, les Switches et Effets dessous. Celui d’une Tactique dit
  quand la jouer.
doc-icon-health: {term: Santé., else: Les dégâts qui mènent à l’Infirmerie.}
doc-icon-initiative: {term: Initiative., else: La plus haute dit qui agit en premier.}
doc-icon-speed: {term: Rapidité., else: Points gagnés à chaque Mouvement.}
doc-icon-energy: {term: Énergie., else: "Points d’Action~; sur un bandeau, le coût."}
doc-icon-defense: {term: Défense., else: Lancée quand on est attaqué.}
doc-icon-brawn: {term: Force., else: Lancée pour retenir un Ennemi.}
doc-icon-agility: {term: Agilité., else: Lancée pour s’éloigner d’un Ennemi.}
doc-icon-damage: {term: Dégâts., else: Ils restent d’un Round à l’autre.}
doc-icon-success: {term: Succès., else: "Blesse, ou fait réussir une Action."}
doc-icon-block: {term: Bloc., else: Annule un succès adverse.}
doc-icon-special: {term: Spécial., else: Ne sert qu’à payer des Switches.}
doc-icon-critical-success: {term: Succès Critique., else: Aucun Bloc ordinaire ne l’annule.}
doc-icon-critical-block: {term: Bloc Critique., else: Retire un dé adverse.}
doc-icon-attack: {term: Attaque., else: "Un Jet de Combat contre un Ennemi, jamais un Allié."}
doc-icon-action: {term: Action., else: "Un Jet d’Action, ou aucun si elle ne montre pas de dés."}
doc-icon-skill: {term: Compétence Automatique., else: Ne coûte aucun Point d’Action et n’agit que dans l’HexaDome.}
doc-icon-range: {term: Portée avec vue., else: "Minimum et maximum de cases~; il faut voir la Cible."}
doc-icon-range-no-sight: {term: Portée sans vue., else: Seule la distance compte.}
doc-icon-always: {term: Toujours., else: "Obligatoire, quoi que disent les dés."}
doc-icon-on-success: {term: Sur un succès., else: "Peut s’appliquer, une fois, s’il reste un succès."}
doc-icon-stand-in: {term: Provisoire., else: Une valeur qu’aucune source ne confirme. La liste est à la fin.}
doc-icon-unscripted:
  term: Non testé.
  else: Un texte libre de l’auteur, que hexadome imprime sans pouvoir le vérifier en jouant.
doc-words: Le sens des mots
doc-word-you:
  term: Vous
  else: >-
    désigne le Personnage de la carte ou du Marqueur. Sur une Tactique, votre Personnage qui agit ou
    lance. La main, le deck et les choix sont ceux de son joueur.
doc-word-your-activation:
  term: Votre Activation
  else: ou votre Jet, sur une Tactique, vaut pour tous vos Personnages. Un nom ne vaut que pour celui-là.
doc-word-target:
  term: La Cible
  else: est ce que vise l’Action. En Défense ou en Désengagement, c’est l’autre lanceur.
doc-word-ally: {term: Un Allié, else: "est de votre équipe, vous compris~; «~un autre Allié~» vous exclut."}
doc-word-piece: {term: Un pion, else: "est un Personnage, un Sbire ou un Obstacle."}
doc-word-imposer: {term: L’auteur de ce Marqueur, else: est celui qui vous a imposé l’État ou l’a posé sur sa case.}
doc-word-rival: {term: L’adversaire, else: est l’autre joueur.}
doc-word-switch:
  term: Un Switch
  else: >-
    est une ligne qui commence par les symboles qu’il coûte. Sous un bandeau, il ne sert qu’à cette
    Action~; au-dessus des bandeaux, à tous les Jets du Personnage.
doc-word-displace:
  term: Déplacer,
  else: c’est un pas vers une case libre voisine, sans Désengagement. Celui qui le cause le dirige.
doc-word-place: {term: "Placer,", else: "c’est poser un pion sur une case libre, quoi qu’il y ait entre."}
doc-word-x: {term: X, else: "est le nombre qui vient d’être cité~: après 2~[damage] infligés, X vaut 2."}
doc-word-free: {term: Gratuitement, else: signifie sans payer de Points d’Action.}
doc-word-reach: {term: "Sans Portée indiquée,", else: "un Effet atteint tout le plateau, sans Ligne de Vue."}
doc-word-next-to: {term: Au Contact, else: signifie à Portée 1.}

doc-dice: Dés
doc-resources: Ressources
doc-terrain: Terrain
doc-stops-sight: Bloque la vue
doc-stops-movement: Bloque le passage
doc-is-target: Peut être ciblé
doc-gives-cover: Fournit un Couvert
doc-is-displaced: Peut être Déplacé
doc-character-or-minion: Personnage ou Sbire
doc-blocked-hex: Case bloquée
doc-pieces-note: >-
  Un Obstacle ne lance pas de dés et ne subit pas de dégâts. Un Sbire a [health] et [defense], mais ne
  s’active pas, ne marque pas et ne rapporte pas de Frag.

doc-states: États
doc-states-note: >-
  Un Marqueur arrive face rouge et remplace celui du même État, sauf si l’on peut en avoir plusieurs.
  Une règle ne vaut que sur la face indiquée, mais on a l’État quelle que soit la face.
doc-side-red: Rouge
doc-side-blue: Bleu
doc-state-no-rule: Il n’a pas de règle propre~; des cartes y font référence.

doc-scenarios: Scénarios
doc-key-scoring: Zone de Score au départ
doc-key-zone: {deployment: Zone de Déploiement, else: Zone}
doc-scoring: Points à chaque Round
doc-ending: Fin de la partie
doc-scenario-set-up: "Posez le terrain sur le plateau {board} comme sur le plan."
doc-special-rules: Règles spéciales
doc-special-rules-note: Dans ce Scénario, tous les Personnages ont ces Compétences Automatiques.
doc-events-note: Ce sont des événements, et non des Compétences de Personnage.

doc-teams: Équipes de départ
doc-teams-note: Chaque deck réunit les Tactiques standard et celles indiquées ici.
doc-standard-tactics: Tactiques standard
doc-objective-cards: Objectifs
doc-stratagems: Stratagèmes
doc-minions: Sbires
doc-index: Index des cartes
doc-stand-ins: Valeurs provisoires
doc-stand-ins-note: >-
  Aucune source ne confirme ces valeurs~: elles peuvent différer du jeu publié. Si vous avez
  l’original, c’est lui qui fait foi.
doc-untested: Règles non testées

doc-tokens: Marqueurs
doc-cut-states:
  term: États
  else: >-
    Découpez une rangée entière, pliez-la sur les tirets, impression dehors, et collez-la. Séparez
    ensuite les Marqueurs. La face rouge est foncée, à cadre plein~; la bleue, claire, à cadre en tirets.
doc-cut-counters:
  term: Jetons
  else: Collez les rangées sur du carton avant de les découper. Un rappel signale un Effet qui dure.
doc-cut-hexes:
  term: Terrain et zones
  else: >-
    Chacun tient sur une case. Pliez et collez les doubles~: ils arrivent côté cadre plein, puis passent
    côté tirets.
doc-cut-face-down:
  term: Marqueurs face cachée
  else: >-
    Pliez-les et collez-les. Ceux d’un camp ont tous le même dos~: seul leur propriétaire sait lesquels sont vrais.
doc-cut-resources:
  term: Ressources
  else: >-
    Gardez-les près de la carte du Personnage. Sur une piste, le jeton indique combien il en a.
doc-cut-standees:
  term: Figurines
  else: >-
    Découpez une bande et pliez-la sur les trois lignes de tirets, impression dehors. Collez un rabat
    blanc sur l’autre pour former une tente. Le bandeau dit à qui elle est~: I ou II.
doc-token-decoy: Leurre
doc-token-damage: Dégâts
doc-token-point: Point
doc-token-points: Points
doc-token-frag: Frag
doc-token-reminder: Rappel
doc-token-underdog: Underdog
doc-token-scoring: Zone de Score
doc-token-burnt: Zone brûlée

doc-stickers: Autocollants pour dés
doc-cut-stickers:
  term: Autocollants pour dés
  else: >-
    À imprimer sur papier adhésif, pour des dés vierges de 16~mm. Chaque série de faces, vides
    comprises, fait un dé~; la lettre est celle du dé sur les cartes.

doc-panel: Panneau de contrôle
doc-player: "Joueur {number}"
doc-round: Round
doc-running-order: "Ordre de passage~: cartes d’Initiative face cachée, de gauche à droite"
doc-infirmary: Infirmerie
doc-bench: Banc
doc-frag-tray: Frags

doc-board: Plateau
doc-board-size: "{board}~: {width}~×~{height}~cm, avec des cases de {hex}~mm d’un côté à l’autre"
doc-tiles:
  term: Assembler les feuilles
  else: >-
    Imprimez les feuilles suivantes ({count}) en taille réelle et vérifiez la règle. Deux voisines se
    recouvrent de {overlap}~mm. Ne coupez chaque feuille que sur les tirets du haut et de gauche. En
    partant d’en haut à gauche, posez chaque bord coupé sur les tirets de sa voisine, de façon que les
    croix soient entières, et collez. Découpez enfin le pourtour.
