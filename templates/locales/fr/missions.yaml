# Team play: the mission booklets, the score sheets and the tokens. See ../en/missions.yaml.

doc-missions: Livret de missions
doc-score-sheets: Feuille de score
doc-for-the-tabletop: À imprimer pour un jeu de figurines
doc-unofficial-tabletop: Matériel de fans non officiel
doc-notice-tabletop: >-
  Réalisé avec hexadome, un outil de fans non officiel. Il vous faut les règles de votre jeu, dont
  l’éditeur n’a ni créé ni approuvé ces pages. Les missions sont dites avec nos mots~; là où elles
  laissent un doute, c’est notre lecture.
team-overview:
  tabletop: >-
    Quatre joueurs forment deux équipes de deux partenaires. Les règles de votre jeu s’appliquent,
    sauf si ces pages disent autre chose. Choisissez une mission et suivez sa page.
  else: >-
    Quatre joueurs forment deux équipes de deux partenaires. Les règles de base s’appliquent, sauf si
    ces pages disent autre chose. Choisissez une mission et suivez sa page.
team-adaptation: >-
  Le deux contre deux ne fait pas partie du jeu publié. Cette adaptation à l’HexaDome est la nôtre,
  tout comme ses valeurs et ses arbitrages.
team-seats: "Pour quatre joueurs~: {format}."
team-see-booklet: Le livret de missions donne les règles à quatre, les objectifs et les stratagèmes.

# The format.

team-forces:
  term: Forces.
  else: >-
    Chaque joueur prend {amount} Personnage{@pluriel}, et a son propre deck et sa propre main. Formez le
    deck comme d’habitude, avec les Tactiques standard et celles de vos Personnages.
team-armies:
  term: Armées.
  else: Chaque joueur apporte une armée, avec ses propres détachements.
team-datasheets:
  term: Fiches techniques.
  else: >-
    La limite d’exemplaires d’une fiche vaut pour toute l’équipe, selon son total de points.
    L’organisateur la fixe.
team-lend-places:
  term: Prêt.
  else: >-
    Un joueur peut prêter {@des-places} à son partenaire~: l’un a alors {more} Personnages, et l’autre
    {fewer}.
des-places: {amount.one: 1 place, else: "jusqu’à {amount} places"}
team-lend-army:
  term: Prêt.
  else: "Un joueur peut prêter à son partenaire jusqu’à {loan}."
team-army-points: "{amount} point{@pluriel} d’armée"
team-power: "{amount} de puissance"
team-unshared:
  term: Pas de doublon.
  else: "Deux partenaires ne peuvent pas prendre {things:nor}."
team-same-characters: {tabletop: le même personnage nommé, else: le même Personnage}
team-same-tactics: des Tactiques de Personnage de même nom
team-same-relics: la même relique (s’ils sont de la même faction)
team-same-secondaries: le même secondaire
team-command-points:
  term: Points de Commandement.
  else: "{start} Ils paient les stratagèmes, et ne se partagent jamais avec le partenaire."
team-command-start:
  amount: "Chaque joueur en a {amount} au départ."
  tabletop: Chaque joueur a ceux que lui donne son armée.
  else: Personne n’en a au départ.
team-refunds:
  term: Remboursements.
  else: >-
    Une règle qui vous rend des Points de Commandement quand n’importe qui en dépense vaut aussi pour
    ceux de votre partenaire. Celle qui ne répond qu’à vos propres dépenses, non.
team-running-order:
  term: Ordre de jeu.
  else: >-
    Les partenaires posent leurs cartes d’Initiative en un seul ordre, sur un seul panneau. Chacun joue
    ses Personnages. Les points, les Frags et le Marqueur Underdog sont à l’équipe.
team-turns:
  term: Le tour d’une équipe.
  tabletop: Les partenaires jouent ensemble un même tour, comme un seul joueur.
  else: >-
    Il commence avec le Round et finit avec la dernière place de son ordre de jeu, même si ce Personnage
    est à l’Infirmerie. Ce qui se marque en fin de Round l’est à la phase des Objectifs.
team-entering:
  term: Entrée.
  else: >-
    Du Banc, on n’entre que par la Zone de Déploiement de son équipe. Tant que c’est la Zone de Score,
    on entre par n’importe quelle autre.

team-rulings: Les règles de base, à quatre
team-first-player:
  term: Premier joueur.
  else: >-
    Chaque équipe désigne le sien, qui fait les choix de l’équipe~: l’ordre de jeu, ceux de l’Underdog,
    et qui se déploie. Les partenaires peuvent se parler et se montrer leurs mains.
team-own-tactics:
  term: Tactiques.
  else: >-
    Les vôtres servent vos Personnages, mais toute votre équipe est Alliée. L’adversaire est le joueur
    du Personnage adverse concerné ou, à défaut, celui de votre choix.
team-drawing:
  term: Pioche.
  else: L’auteur d’un Frag pioche pour celui-ci. Quand une équipe a marqué des points, les deux partenaires piochent.

# Scoring.

team-scoring: Marquer des points
team-holding:
  term: Contrôler une balise.
  tabletop: "Suivez les règles de votre jeu, en comptant les figurines qui en sont à {distance} ou moins."
  else: >-
    L’équipe qui a le plus de Personnages à {distance} ou moins la contrôle~; à égalité, aucune. Une
    balise ne bloque ni la vue ni le passage.
team-captains:
  term: Capitaines.
  else: >-
    Chaque joueur en a un, signalé par un jeton. Si une règle permet aux deux équipes de contrôler une
    balise face à n’importe quel nombre, le nombre décide.
team-quarters:
  term: Quarts.
  tabletop: >-
    Deux lignes passant par le centre, parallèles aux bords, coupent la table en quatre. Une unité est
    dans un quart dès qu’elle y empiète, mais ne compte que pour un seul.
  else: >-
    La ligne qui relie les Zones de Déploiement des deux équipes coupe le plateau, ainsi que sa
    perpendiculaire à mi-chemin. Une case sur une coupe n’est dans aucun quart.
team-places:
  term: Lieux.
  else: Le centre est la case du milieu. Pour être dans une Zone de Déploiement, le Contact ne suffit pas.
team-cards:
  term: Cartes.
  else: Les objectifs s’en tiennent au recto imprimé des Personnages, et ignorent les Sbires.
team-wholly:
  term: Entièrement dans une zone.
  else: Chaque figurine de l’unité y est au moins en partie.
team-primary-heading: Objectifs principaux
team-primary-note: Les deux équipes les marquent, dans les missions qui les indiquent.
team-secondary-heading: Objectifs secondaires
team-secondary-note: >-
  Chaque joueur choisit les siens à la mise en place et pose leurs cartes face visible. Les points
  vont à l’équipe.
team-own-deed:
  term: Votre propre fait.
  tabletop: >-
    Seules vos unités et les blessures que vous infligez comptent pour vos secondaires. Pour détruire
    une unité, il faut lui infliger la dernière blessure, même si votre partenaire vous aide.
  else: >-
    Seuls vos Personnages et les [damage] que vous infligez comptent pour vos secondaires. C’est le
    dernier [damage] qui envoie un Ennemi à l’Infirmerie. Ceux d’un Marqueur reviennent à qui l’a posé.
team-morale:
  term: Moral.
  else: Une unité perdue au moral vous revient si vous avez causé au moins la moitié de ses pertes, arrondie au supérieur.
team-counting:
  term: Décompte.
  tabletop: >-
    Les blessures s’additionnent sur toute la partie, sans dépasser ce qui restait à la victime. Les
    soins n’en retirent pas, et ce qui revient en jeu peut être détruit à nouveau.
  else: >-
    Les dégâts s’additionnent sur toute la partie, sans dépasser ce qui restait à la victime. Les soins
    n’en retirent pas, et un Personnage qui revient peut rapporter un nouveau Frag.
team-starred:
  term: Étoiles.
  else: >-
    Un {@ennemi} qui a compté pour un secondaire sans étoile est épuisé pour les autres sans étoile de
    l’équipe, ceux du partenaire compris. Les étoilés se cumulent avec tous, sauf si une carte dit
    autre chose.
team-claims:
  term: Réclamer.
  else: >-
    Un point qui épuiserait un {@ennemi} encore utile à un autre secondaire de l’équipe attend que vous le
    réclamiez. Ce qui n’a pas été réclamé est payé à la fin, dans l’ordre des choix.
team-barring:
  term: Pas de refus.
  else: >-
    Tout autre point se marque aussitôt, même s’il exclut quelqu’un d’un autre secondaire. N’en excluez
    que le nombre requis, en commençant par ceux qui le sont déjà.
team-traits: {tabletop: Mots-clés, else: Traits}
team-traits-note:
  tabletop: "Les objectifs distinguent les unités par ces mots-clés de leurs fiches~: {names}."
  else: Un Personnage a tous les traits auxquels sa carte répond.
team-stratagems-note:
  tabletop: "{@tout-joueur}"
  else: "{@tout-joueur} Sur ceux qui servent durant une Activation, «~vous~» désigne ce seul Personnage."
tout-joueur: >-
  Tout joueur peut utiliser ceux qu’indique la mission, au moment prévu par chacun, autant de fois
  qu’il peut les payer.

# A mission's page.

team-board:
  term: Plateau.
  else: "Préparez le plateau {board} comme sur le plan<, avec {amount} balise{@pluriel}>."
team-table:
  term: Table.
  else: >-
    Prenez une table de {width} sur {depth}<, avec {amount} balise{@pluriel} comme sur le plan>. Les
    zones de déploiement s’étendent à {zone} des grands bords.
team-picks:
  term tabletop: Secondaires.
  term: Choix.
  tabletop: "Chaque joueur choisit {amount} secondaire{@pluriel} et désigne les unités que demande chaque carte."
  amount: >-
    Chaque joueur nomme Capitaine un de ses Personnages. Puis il choisit {amount} secondaire{@pluriel}
    et désigne les Personnages que demande chaque carte.
  else: Chaque joueur nomme Capitaine un de ses Personnages.
team-roll-off:
  term: Zones.
  layouts: "{@meilleur-total} lance 1D6 pour la disposition, et choisit une de ses deux zones."
  else: "{@meilleur-total} choisit sa zone, et l’autre prend celle d’en face."
meilleur-total: Chacun lance 1D6 et les partenaires additionnent~; à égalité, relancez. L’équipe au meilleur total
team-deploy:
  term: Déploiement.
  tabletop: "{what}"
  else: "{what} Déployez dans votre zone ou à son Contact."
team-deploy-by-player:
  tabletop: En commençant par celle qui n’a pas choisi sa zone, les équipes déploient tour à tour toute l’armée d’un joueur.
  else: En commençant par celle qui n’a pas choisi sa zone, les équipes déploient tour à tour tous les Personnages d’un joueur.
team-deploy-by-character:
  tabletop: En commençant par celle qui n’a pas choisi sa zone, les équipes déploient tour à tour une unité, ou la mettent en réserve.
  else: En commençant par celle qui n’a pas choisi sa zone, les équipes déploient tour à tour un Personnage.
team-deploy-by-side:
  tabletop: L’équipe qui n’a pas choisi sa zone déploie ses deux armées, puis l’autre fait de même.
  else: L’équipe qui n’a pas choisi sa zone déploie tous ses Personnages, puis l’autre fait de même.
team-first-turn:
  term: Qui commence.
  tabletop: "L’équipe qui a fini de se déployer la première dit qui joue le premier tour.{@vol}"
  else: "L’équipe qui a fini de se déployer la première dit qui commence avec le Marqueur Underdog.{@vol}"
vol: "< Si elle le garde, l’autre lance 1D6 et le lui vole sur un~{steal}.>"
team-underdog:
  term: Underdog.
  else: L’équipe au plus petit total de [initiative] prend le Marqueur Underdog. À égalité, tirez au sort.
team-deploy-in-turn:
  term: Déploiement.
  else: >-
    L’Underdog choisit une Zone de Déploiement extérieure et l’autre équipe prend celle d’en face. L’Underdog dit
    quelle équipe commence. Les deux premiers joueurs, puis leurs partenaires, placent chacun un
    Personnage dans leur zone ou à son Contact, et ainsi de suite.
team-primaries:
  term amount.one: Objectif principal.
  term: Objectifs principaux.
  else: "{names}."
team-stratagems:
  term: "Stratagème{@pluriel}."
  else: "{names}."
team-battle-ends: "La partie prend fin après le round {rounds}. Le plus de points l’emporte~; à égalité, c’est un match nul."
team-rules-note: «~Vous~» désigne n’importe quel Personnage.
team-layouts: Les dispositions et leurs quarts
team-layout: {die: "Sur {die}~: zones~{zone}~et~{opposite}", else: "Zones {zone} et {opposite}"}
team-layout-row: "Disposition sur un {die}~: la zone {zone} et celle d’en face."
team-stone: Pierre noire
team-stone-note: Avant de compter, lancez 1D6 pour trouver la pierre noire. L’équipe qui contrôle sa balise marque.
team-stone-place: {markers.list: "balises {markers}", else: "balise {markers}"}
team-stone-worth: {shared: "{amount} point{@pluriel} chacune", else: "{amount} point{@pluriel}"}
team-stone-row: "sur {die}, {place} ({points})"
team-die: 1D6
team-marker: Balise
team-marker-on-hex: "La balise {number} est sur la case {hex}."
team-marker-on-table: "Balise {number}~: à {left} de la gauche et {top} du haut."
team-key-table-zone: Zone de déploiement
team-key-reach: Distance de contrôle
team-key-terrain-reach: "Rayon~: {terrain}"
team-key-no-quarter: Les cases blanches ne sont dans aucun quart.
team-schematic: Le plan est schématique, sans décor. Les tirets séparent les quarts~; chaque cercle est la distance de contrôle.

# The score sheet.

team-sheet-side: "Équipe {number}"
team-sheet-player: Joueur
team-sheet-captain: {tabletop: Seigneur de guerre, else: Capitaine}
team-sheet-command: Points de Commandement
team-sheet-secondary: Secondaire
team-sheet-named: Désignés et décompte
team-sheet-end: Fin
team-sheet-total: Total
team-sheet-zone: Zone
team-sheet-first: Commence
team-sheet-frags: Frags
team-sheet-used: Ennemis épuisés
team-sheet-winner: Vainqueur
team-sheet-date: Date

# Tokens.

team-cut-tokens:
  term: Jeu en équipe
  else: Collez les rangées sur du carton avant de les découper. Chacun garde ses Points de Commandement.
team-cut-markers-hexadome:
  term: Balises
  else: Une balise se pose à plat sur sa case, par-dessus le terrain éventuel.
team-cut-markers-tabletop:
  term: Balises
  else: On mesure jusqu’au centre de la balise.
team-token-command: Command.
