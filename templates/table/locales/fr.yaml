# The play table. Model-translated from en.yaml.

side-0: Vert
side-1: Orange
zone: la zone {name}
zone-centre: la zone centrale
game-ends:
  side frags: "Victoire aux Frags pour {side}, sur le score de {score}~!"
  side: "Victoire pour {side}, {score}~!"
  else: Match nul, {score}.
game-stops: "La partie s’arrête ici~: {why}.< Vérifiez {cards}.>"
cards-changed:
  lost: "Des cartes ont changé< ({cards})>, et les derniers coups ne conviennent plus. La partie reprend au dernier qui convient."
  else: "Des cartes ont changé depuis la sauvegarde< ({cards})>. Les coups ont été rejoués avec elles."

ask: Faites un choix.
ask-draft: Choisissez un Personnage pour votre équipe.
ask-tactic:
  opening: Choisissez une Tactique pour votre deck.
  else: Choisissez une Tactique.
ask-tactic-discard: Choisissez une Tactique à défausser.
ask-tactic-pay: Choisissez une Tactique à défausser pour payer.
ask-tactic-take: Choisissez une Tactique à prendre en main.
ask-tactic-return: Choisissez une Tactique à remélanger dans le deck.
ask-redraw: Garder cette main, ou la remélanger et en piocher une autre~?
ask-zone:
  opening: Choisissez la zone de départ de votre équipe. L’adversaire commence en face.
  else: Choisissez la prochaine Zone de Score.
ask-who-starts: Qui commence~?
ask-who-starts-deployment: Qui déploie un Personnage en premier~?
ask-who-starts-initiative: Vous avez l’Initiative. Qui s’active en premier~?
ask-who-starts-first-turn: Qui a le premier tour~?
ask-who-starts-switches: Qui active ses Switches en premier~?
ask-plan: Fixez votre ordre d’activation.
ask-activation: Que fait {piece}~?
ask-action: Quelle Action est réalisée~?
ask-target: Choisissez la Cible< pour {source}>.
ask-piece: Choisissez qui est concerné.
ask-piece-deployment: Qui se déploie maintenant~?
ask-piece-captain: Qui est votre capitaine~?
ask-piece-disengage: Qui tente de retenir {piece}~?
ask-piece-displace: Qui est Déplacé~?
ask-piece-place: Qui est Placé~?
ask-piece-damage: Qui subit les dégâts~?
ask-piece-heal: Qui est soigné~?
ask-piece-impose: Qui reçoit l’État~?
ask-piece-stage: Et maintenant~? Choisissez un Personnage à activer, ou une phase.
ask-hex: Choisissez une case.
ask-hex-deployment: Où commence {piece}~?
ask-hex-enter: Par où revient {piece}~?
ask-hex-walk: Où va {piece}~?
ask-hex-displace: Où Déplacer {piece}~?
ask-hex-place: Où Placer {piece}~?
ask-hex-put:
  decoys: Sur quelle case~? Les vrais marqueurs d’abord, puis les leurres.
  else: Sur quelle case~?
ask-hex-lift: Choisissez une case pour le marqueur.
ask-reaction: Voulez-vous jouer ou utiliser quelque chose maintenant~?
ask-reaction-activation: L’adversaire est entre deux Actions. Voulez-vous intervenir~?
ask-reaction-before-action:
  optional: Voulez-vous jouer quelque chose avant cette Action~?
  else: Cette Action exige de jouer d’abord l’une de ces cartes.
ask-reaction-before-roll: Les dés vont être lancés. Voulez-vous jouer quelque chose avant~?
ask-reaction-after-dice: Les dés sont tombés. Voulez-vous y changer quelque chose~?
ask-reaction-defense-declared: Une Attaque est déclarée. Voulez-vous répondre~?
ask-reaction-action-declared: Une Action est déclarée. Voulez-vous répondre~?
ask-reaction-damage-incoming: Des dégâts vont être infligés. Voulez-vous répondre~?
ask-reaction-tactic-played: L’adversaire a joué une Tactique. Voulez-vous répondre~?
ask-reaction-turn-starts: Un Tour commence. Voulez-vous jouer quelque chose avant~?
ask-reaction-initiative-revealed: Les cartes d’Initiative sont révélées. Voulez-vous jouer quelque chose~?
ask-reaction-after-action: L’Action est terminée. Voulez-vous enchaîner~?
ask-reaction-after-roll: Le Jet est terminé. Voulez-vous enchaîner~?
ask-effect-order: Ces Effets ont lieu ensemble. Lequel d’abord~?
ask-critical-block: Votre [critical-block] retire un dé adverse. Lequel~?
ask-switch: Dépenser des symboles pour un Switch~?
ask-payment: Avec combien de Critiques payez-vous~? Chacun compte double.
ask-optional: Voulez-vous que cela se produise~?
ask-branch: Choisissez l’un de ces Effets.
ask-amount: Combien~?
ask-die: Choisissez un dé.
ask-die-reroll: Choisissez un dé à relancer.
ask-symbol: Choisissez un symbole.
ask-token: Choisissez un marqueur< sur {piece}>.
ask-token-pay: Choisissez un marqueur à retirer pour payer.
ask-ability: Nommez une Action ou une Compétence.
ask-slots: Quelles cartes d’Initiative sont échangées~?
ask-player: Choisissez un joueur.
ask-player-deployment: Quel joueur se déploie maintenant~?
ask-secondary: Choisissez un objectif secondaire.
ask-nominee: Nommez un Personnage< pour {source}>.
ask-claim: Pour quel objectif cela compte-t-il~?
ask-borrow: Dépenser des points de commandement pour compter l’exploit de votre partenaire comme le vôtre~?

pass: Non merci
pass-activation: Finir l’Activation
pass-reaction: Passer
pass-switch: Garder mes symboles
pass-redraw: Garder cette main
pass-optional: Ne pas l’appliquer
pass-piece: C’est tout
pass-die: C’est tout
pass-hex: C’est tout
pass-token: C’est tout
pass-tactic: C’est tout
option-redraw: En piocher une autre
option-walk: Tenter de se Désengager
option-me: Je commence
option-rival: Laisser l’adversaire commencer
option-first: "{who} commence"
option-apply: L’appliquer
option-swap: Échanger {a} et {b}
option-payment: "{amount} [critical-success]"
option-objectives: Objectifs
option-recovery: Récupération

why-points: "Coûte {cost} en Points d’Action, et il en reste {points}."
why-no-target: Aucune Cible à Portée et en vue.
why-off-board: N’est pas sur le plateau.
why-silenced: Un État l’a neutralisée.
why-used: Déjà utilisée.
why-price: Son prix ne peut pas être payé.
why-forbidden: "Interdit<~: {source}>."
why-ally: On ne peut pas attaquer un Allié.
why-range: "Hors de Portée~: la distance est de {distance}, et la Portée de {range}."
why-unfit: Elle ne peut pas viser cela.
why-sight: Pas de Ligne de Vue.
why-no-movement: Plus de points pour bouger.
why-surrounded: Aucune case libre où aller.
why-duty: Un Effet oblige ce Personnage à faire autre chose d’abord.
why-symbols: Pas assez de symboles.
why-idle: Il ne ferait rien maintenant, ou il est interdit.

log-drafted: "{seat} recrute {what}."
log-redrew: "{seat} pioche une nouvelle main."
log-captain: "{seat} nomme {piece} capitaine."
log-picked: "{seat} choisit {what}."
log-named: "{seat} nomme {piece}."
log-threw: {seat: "{seat} obtient un {amount}.", else: "Le dé indique {amount}."}
log-underdog: "{seat} est l’Underdog."
log-deployment-zone: "{seat} commence autour de {zone}."
log-entered: "{piece} entre en {at}."
log-round: Round {amount}
log-revealed: "On révèle {piece}, avec [initiative]~{amount}."
log-activation: "{piece} s’active."
log-skipped: "{piece} est à l’Infirmerie et passe son tour."
log-walked: {amount.one: "{piece} avance d’une case, en {at}.", else: "{piece} avance de {amount} cases, en {at}."}
log-disengaging: "{piece} tente d’échapper à {other}."
log-disengaged: "{piece} se libère."
log-held: "{other} retient {piece}."
log-displaced: "On Déplace {piece} en {at}."
log-placed: "On Place {piece} en {at}."
log-action: {attack: "{piece} attaque< {other}> avec {what}", else: "{piece} utilise {what}< sur {other}>"}
log-redirected: "{piece} encaisse< pour {other}>."
log-rolled: {dice: "{@who} obtient {dice}", else: "{@who} n’a pas de dé."}
log-rerolled: "{@who} obtient à la place {dice}"
log-die-removed: "{piece} perd {dice}"
log-symbols-added: "{piece} ajoute {symbols}"
log-symbol-cancelled: "{piece} perd {symbols}"
log-switch: "{piece} dépense {symbols} pour un Switch."
log-resolved: "{piece} garde {amount}~[success]."
log-skill: "{what} prend effet< pour {piece}>."
log-tactic: "{seat} joue {what}"
log-countered: "{seat} l’annule."
log-damage: {what: "{piece} subit {amount}~[damage] ({what}).", else: "{piece} subit {amount}~[damage]."}
log-prevented: "{piece} évite {amount}~[damage]."
log-healed: "{piece} soigne {amount}~[damage]."
log-frag: {piece: "{piece} part à l’Infirmerie~: un Frag pour {side}~!", else: "{side} a un Frag."}
log-removed: {piece: "On retire {piece}.", else: "On retire {@token}< en {at}>."}
log-imposed: "{piece} reçoit {what}."
log-turned: {amount.one: "{what} passe au bleu sur {piece}.", else: "{what} passe au rouge sur {piece}."}
log-cleared: "{piece} perd {what}."
log-flipped: "{piece} retourne sa carte."
log-action-points: {loses: "{piece} perd {amount}~[energy].", else: "{piece} gagne {amount}~[energy]."}
log-movement-points: {loses: "{piece} perd {amount}~[speed].", else: "{piece} gagne {amount}~[speed]."}
log-drew: {amount.one: "{seat} pioche une Tactique.", else: "{seat} pioche {amount} Tactiques."}
log-discarded: "{seat} défausse {what}"
log-took: {what: "{seat} prend {what}", else: "{seat} prend une Tactique."}
log-returned: "{seat} remélange des cartes dans le deck~: {amount}."
log-reordered: "{seat} échange les places {numbers} d’un ordre d’activation."
log-postponed: "{piece} passe à la fin de l’ordre d’activation."
log-put: "On pose {@token} en {at}."
log-resource: {loses: "{piece} perd {amount} {what}.", else: "{piece} gagne {amount} {what}."}
log-set-aside: "{seat} met de côté {what}"
log-put-face-down: "{seat} pose un marqueur face cachée en {at}."
log-turned-up: {what: "Le marqueur en {at} est révélé~: {what}~!", else: "Le marqueur en {at} était un leurre."}
log-picked-up: "{piece} porte {what}."
log-command-points: {loses: "{seat} dépense {amount} PC pour {what}.", else: "{seat} gagne {amount} PC."}
log-turn-ends: "Fin du tour pour {side}."
log-round-ends: On compte les marqueurs.
log-game-ends: C’était le dernier Round.
log-holds: "Marqueurs tenus par {side}~: {text}."
log-points: {scenario: "+{amount} pour {side}~!", else: "+{amount} pour {side}< avec {what}>~!"}
log-scoring-zone: La Zone de Score devient {zone}.
log-burnt: "On brûle {zone}."
log-benched: "{piece} quitte l’Infirmerie pour le Banc."
log-end: {side: "Victoire pour {side}~!", else: Match nul.}
who: {piece: "{piece}", else: "{seat}"}
token: {what: "{what}", else: un marqueur face cachée}

lesson: La carte vous dit quoi faire. Suivez le repère bleu.
lesson-redraw: Bienvenue dans l’HexaDome~! Vous menez l’équipe verte. Vous marquez en occupant la zone dorée à la fin d’un Round~; 8 points donnent la victoire. Ces quatre Tactiques forment votre main, que vous pouvez changer une fois.
lesson-zone: Votre équipe a le plus petit total d’Initiative~; vous êtes donc l’Underdog. L’Underdog choisit où commencer et tranche les égalités.
lesson-who-starts-deployment: Les équipes posent un Personnage à tour de rôle.
lesson-piece-deployment: Pointez ou touchez un Personnage pour lire sa carte.
lesson-hex-deployment: Un Personnage commence dans votre zone ou à côté. Les cases sombres bloquent le passage et la vue, et les barrières donnent un Couvert.
lesson-plan: À chaque Round, les deux joueurs fixent en secret l’ordre dans lequel leurs Personnages agiront. Les cartes sont ensuite révélées deux par deux.
lesson-who-starts-initiative: Des deux Personnages révélés, la plus haute [initiative] dit qui agit en premier. L’Underdog gagne les égalités.
lesson-activation: Un Personnage a autant de Points d’Action que son [energy]. Un Mouvement en coûte 2 et donne autant de cases que sa [speed]. Quitter un Ennemi demande un Jet.
lesson-reaction: Chaque Tactique et Compétence a son moment, et s’allume quand il arrive. Rien ne vous oblige à l’utiliser. Désormais, le guide passe pour vous à ce moment-là.
lesson-switch: Les symboles peuvent payer des Switches. Ce qui reste compte. Chaque [block] annule un [success] adverse, et dans une Attaque chaque [success] restant fait 1~[damage], des deux côtés.
lesson-optional: Le Jet a un [success], donc l’Action réussit. À vous d’appliquer son Effet.
lesson-hex-displace: Déplacer fait avancer un pion case par case, sans Désengagement.
lesson-critical-block: Un [critical-block] retire un dé entier du Jet adverse.
guide-maximus: Maximus est solide~; il court vers la Zone de Score en deux Mouvements.
guide-8-ball: 8-Ball attaque Maximus et dépense un [special] pour le pousser hors de la zone. Les [success] du défenseur blessent aussi.
guide-hexx3r: hEXx3r n’a pas besoin de blesser pour aider. Elle Déplace Maximus vers la zone, trois fois.
guide-mushashi: Mushashi ajoute un dé avec une Tactique, frappe fort et se glisse dans la zone.
guide-wild-bill: Wild Bill tire sur hEXx3r. Tous deux ont un Couvert, qui ajoute un dé noir. Quand les dégâts atteignent la [health], c’est un Frag.
guide-parvati: Parvati tente d’échapper à Mushashi, avec son [agility] contre sa [brawn]. Puis elle soigne Maximus.
guide-lunah: Lunah reste immobile et tire de loin sur Mushashi.
guide-gata: Gata bondit dans la zone et aveugle Parvati. Un État arrive rouge, passe au bleu, puis s’en va.
guide-over: Voilà un Round entier~! Les Personnages tombés attendent sur le Banc et reviennent à leur Activation. Désormais le bot joue l’équipe orange, et les choix sont à vous. Le conseil reste disponible.

ui-language: Français
ui-unreachable: hexadome est arrêté. Relancez-le, et la partie reprendra où elle en était.
ui-to-studio: Studio
ui-new-game: Nouvelle partie
ui-learn: Apprendre à jouer
ui-learn-about: Un premier Round guidé, qui continue contre le bot.
ui-sandbox: Bac à sable
ui-sandbox-about: Créez une position, forcez les dés et essayez une capacité.
ui-watch: Revoir une partie
ui-watch-about: Ouvrez une partie enregistrée et suivez-la pas à pas.
ui-log-only: Cette partie a été jouée avec d’autres cartes ou d’autres règles~; seul son journal peut être affiché.
ui-your-games: Vos parties
ui-over: Terminée
ui-mode-game: Partie
ui-mode-tutorial: Tutoriel
ui-mode-sandbox: Bac à sable
ui-mode-replay: Partie enregistrée
ui-delete: Supprimer
ui-delete-sure: Supprimer définitivement cette partie ({name})~?
ui-with-packs: "Avec vos packs~:"
ui-scenario: Scénario
ui-rules: Règles
ui-side-0: Vert
ui-side-1: Orange
ui-team: Équipe
ui-random-team: Une équipe au hasard
ui-pick-characters: Choisir les Personnages…
ui-player: Joueur
ui-partner: Partenaire
ui-player-person: Une personne à cet écran
ui-player-sensible: Le bot
ui-player-rowdy: Un bot facile
ui-draft: Recruter les équipes à tour de rôle
ui-start: Commencer la partie
ui-undo: Annuler
ui-hint: Conseil
ui-menu: Menu
ui-close: Fermer
ui-pace: Les coups de l’autre camp
ui-pace-watch: Les voir un par un
ui-pace-step: M’attendre à chaque étape
ui-pace-skip: Les passer
ui-scenario-rules: Comment marquer dans ce Scénario
ui-leave-guide: Quitter le guide et continuer
ui-to-sandbox: Ouvrir cette position dans le bac à sable
ui-all-games: Toutes les parties
ui-is-saved: La partie est enregistrée après chaque coup.
ui-save-replay: Enregistrer la partie
ui-board: Le plateau. Les flèches le parcourent, et Entrée choisit une case.
ui-close-up: Zoom
ui-with-coordinates: Cases
ui-log: Journal
ui-set-up: Mise en place
ui-round: Round
ui-round-of: Round {n} sur {rounds}
ui-points: "Points~: {n}"
ui-points-one: 1 point
ui-frags: "Frags~: {n}"
ui-frags-one: "Frags~: 1"
ui-underdog: Underdog
ui-bench: Banc
ui-infirmary: Infirmerie
ui-in-hand: Main {n}
ui-in-deck: Deck {n}
ui-in-discards: Défausse {n}
ui-command-points: "{n} PC"
ui-token-red: Face rouge
ui-token-blue: Face bleue
ui-roll-attack: Attaque
ui-roll-defense: Défense
ui-roll-action: Action
ui-roll-agility: Agilité
ui-roll-brawn: Force
ui-icon-success: Succès
ui-icon-block: Bloc
ui-icon-special: Spécial
ui-icon-critical-success: Succès Critique
ui-icon-critical-block: Bloc Critique
ui-icon-health: Santé
ui-icon-damage: Dégâts
ui-step: Étape
ui-step-of: Étape {n} sur {steps}
ui-back: Retour
ui-next: Suite
ui-play: Lecture
ui-pause: Pause
ui-skip: Passer
ui-pass-the-screen: Passez l’écran à {name}.
ui-covered: Les mains et les ordres d’activation restent cachés d’ici là.
ui-reveal: Je suis {name}
ui-delegate: Laisser le bot finir ma mise en place
ui-you-play: "Vous jouez {name}."
ui-bot-would: Le bot choisirait
ui-guide-says: Votre coup
ui-guide-insists: Pendant ce Round, suivez le repère bleu. Pour jouer à votre façon, quittez le guide dans le menu.
ui-walk-to: Aller en {hex}
ui-do-it: Le faire
ui-confirm: Confirmer
ui-click-in-order: Cliquez sur les cartes dans l’ordre où elles agiront.
ui-lay-order: Poser les cartes
ui-click-a-hex: Cliquez sur une case allumée du plateau.
ui-click-to-walk: Cliquez sur une case allumée pour y aller, ou choisissez une Action.
ui-engaged: Au Contact d’un Ennemi. S’éloigner demande un Jet.
ui-action-points: Points d’Action
ui-action-points-one: Point d’Action
ui-movement-points: Points de Mouvement
ui-movement-points-one: Point de Mouvement
ui-use: L’utiliser
ui-unless-tactic: Une Tactique de votre main peut y remédier.
ui-pass-this-round: Passer tout ce Round
ui-play-card: Jouer cette Tactique
ui-not-its-moment: "Elle ne peut pas être jouée maintenant, ou ne ferait rien. Son moment~:"
ui-is-held: Cette Tactique ne vous est pas proposée.
ui-hold: Ne plus me la proposer jusqu’à nouvel ordre
ui-unhold: Me la proposer à nouveau
ui-see-card: Carte
ui-on-it: Ce que peut lui faire {name}
ui-its-reach: Ce qu’atteint {name} d’ici
ui-hexes: "{n} cases"
ui-hexes-one: 1 case
ui-costs: "{n} Points d’Action"
ui-costs-one: 1 Point d’Action
ui-costs-nothing: avec les points en réserve
ui-ends-engaged: s’arrête au Contact d’un Ennemi
ui-why-blocked: Personne ne peut se tenir sur une case bloquée.
ui-why-too-far: C’est trop loin. De plus, un mouvement s’arrête à la première case au Contact d’un Ennemi.
ui-distance: Portée {n}
ui-limited-sight: vue limitée
ui-in-cover: à Couvert
ui-against: contre
ui-odds-success: "{n}~% de réussir"
ui-odds-disengage: "{n}~% de se libérer"
ui-odds-hit: "{n}~% de blesser"
ui-odds-damage: "dégâts moyens~: {damage}"
ui-odds-frag: "{n}~% de Frag"
ui-odds-back: "{n}~% de riposte"
ui-odds-note: Les probabilités sont celles des dés seuls, avant Switches, Compétences et Tactiques.
ui-set-the-position: Créez la position
ui-click-to-edit: Cliquez sur un pion pour le modifier, puis sur une case libre pour l’y mettre.
ui-click-to-put: Cliquez sur la case pour {name}.
ui-for-player: Pour
ui-add-piece: Ajouter un pion ou un marqueur…
ui-add-tactic: Ajouter une Tactique à la main…
ui-add-state: Ajouter un État…
ui-decoy: Leurre
ui-set-aside: De côté {n}
ui-add-resource: Ajouter une ressource…
ui-imposed-by: par {name}
ui-flip: Retourner la carte
ui-remove: Retirer
ui-set-the-dice: Cliquez sur un dé pour fixer sa face
ui-try-again: Revenir à la position
ui-save-example: Enregistrer comme exemple de règle
ui-example-name: Que montre-t-il~?
ui-example-place: Où
ui-download: Télécharger le fichier
ui-save: Enregistrer
ui-example-saved: Enregistré sous {path}. Désormais, chaque vérification le joue.
