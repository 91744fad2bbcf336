# The play table. docs/translating.md describes the format.
# `ui-` messages are filled in by the page: plain {names} only, and `-one` for when {n} is 1.

side-0: Green
side-1: Orange
zone: zone {name}
zone-centre: the centre
game-ends:
  side frags: "{side} wins on frags, with the score at {score}!"
  side: "{side} wins, {score}!"
  else: A draw, {score}.
game-stops: "The game stops here: {why}.< Look at {cards}.>"
cards-changed:
  lost: "Cards have changed< ({cards})>, and the later moves no longer fit. The game goes on from the last one that does."
  else: "Cards have changed since this game was saved< ({cards})>. Its moves were played again with them."

# Questions: `ask-TOPIC`, or more narrowly with the verb or the moment that asks.
ask: Choose one.
ask-draft: Pick a character for your team.
ask-tactic:
  opening: Pick a tactic for your deck.
  else: Pick a tactic.
ask-tactic-discard: Pick a tactic to discard.
ask-tactic-pay: Pick a tactic to discard as the price.
ask-tactic-take: Pick a tactic to take into your hand.
ask-tactic-return: Pick a tactic to shuffle back into the deck.
ask-redraw: Keep this hand, or shuffle it back and draw another?
ask-zone:
  opening: Pick the zone where your team starts. The rival starts opposite.
  else: Pick the zone that scores next.
ask-who-starts: Who goes first?
ask-who-starts-deployment: Who puts a character on the board first?
ask-who-starts-initiative: The initiative is yours. Who activates first?
ask-who-starts-first-turn: Who has the first turn?
ask-who-starts-switches: Who buys switches first?
ask-plan: Set your running order.
ask-activation: What does {piece} do?
ask-action: Which action is performed?
ask-target: Pick the target< of {source}>.
ask-piece: Pick whom it happens to.
ask-piece-deployment: Who goes on the board next?
ask-piece-captain: Who is your captain?
ask-piece-disengage: Who tries to hold {piece}?
ask-piece-displace: Who is displaced?
ask-piece-place: Who is placed?
ask-piece-damage: Who takes the damage?
ask-piece-heal: Who is healed?
ask-piece-impose: Who receives the state?
ask-piece-stage: What happens next? Pick a character to activate, or a phase.
ask-hex: Pick a hex.
ask-hex-deployment: Where does {piece} start?
ask-hex-enter: Where does {piece} come back in?
ask-hex-walk: Where does {piece} walk to?
ask-hex-displace: Where is {piece} displaced to?
ask-hex-place: Where is {piece} placed?
ask-hex-put:
  decoys: Where does it go? The real tokens come first, and then the decoys.
  else: Where does it go?
ask-hex-lift: Pick a hex for the token.
ask-reaction: Do you want to play or use something now?
ask-reaction-activation: The rival is between two actions. Do you want to step in?
ask-reaction-before-action:
  optional: Do you want to play something before this action?
  else: This action needs one of these to be played first.
ask-reaction-before-roll: The dice are about to be rolled. Do you want to play something first?
ask-reaction-after-dice: The dice have landed. Do you want to change anything?
ask-reaction-defense-declared: An attack is declared. Do you want to answer it?
ask-reaction-action-declared: An action is declared. Do you want to answer it?
ask-reaction-damage-incoming: Damage is about to be dealt. Do you want to answer?
ask-reaction-tactic-played: The rival has played a tactic. Do you want to answer it?
ask-reaction-turn-starts: A turn is starting. Do you want to play something first?
ask-reaction-initiative-revealed: The initiative cards are revealed. Do you want to play something?
ask-reaction-after-action: The action is over. Do you want to follow it up?
ask-reaction-after-roll: The roll is over. Do you want to follow it up?
ask-effect-order: These happen together. Which goes first?
ask-critical-block: Your [critical-block] removes one of the rival’s dice. Which?
ask-switch: Spend symbols on a switch?
ask-payment: How many criticals do you pay with? Each counts as two.
ask-optional: Do you want this to happen?
ask-branch: Choose one of these effects.
ask-amount: How many?
ask-die: Pick a die.
ask-die-reroll: Pick a die to roll again.
ask-symbol: Pick a symbol.
ask-token: Pick a token< on {piece}>.
ask-token-pay: Pick a token to remove as the price.
ask-ability: Name an action or a skill.
ask-slots: Which two initiative cards change places?
ask-player: Pick a player.
ask-player-deployment: Which player deploys next?
ask-secondary: Pick a secondary objective.
ask-nominee: Name a character< for {source}>.
ask-claim: Which objective does this count for?
ask-borrow: Spend command points to count your partner’s deed as your own?

pass: No, thanks
pass-activation: End activation
pass-reaction: Pass
pass-switch: Keep my symbols
pass-redraw: Keep this hand
pass-optional: Skip it
pass-piece: No more
pass-die: No more
pass-hex: No more
pass-token: No more
pass-tactic: No more
option-redraw: Draw another
option-walk: Try to break away
option-me: I go first
option-rival: Let the rival go first
option-first: "{who} goes first"
option-apply: Apply it
option-swap: Swap {a} and {b}
option-payment: "{amount} [critical-success]"
option-objectives: Objectives
option-recovery: Recovery

why-points: Costs {cost} action points, with {points} left.
why-no-target: No target in range and sight.
why-off-board: Not on the board.
why-silenced: A state has switched it off.
why-used: Already used.
why-price: Its price can’t be paid.
why-forbidden: Not allowed< because of {source}>.
why-ally: An ally can’t be attacked.
why-range: "Out of range: it is {distance} away, and the range is {range}."
why-unfit: It can’t be used on that.
why-sight: No line of sight.
why-no-movement: No points left to move with.
why-surrounded: No free hex to step to.
why-duty: An effect makes this character do something else first.
why-symbols: Not enough symbols.
why-idle: It would do nothing now, or is not allowed.

# The log: `log-KIND`, for each kind of ledger entry.
log-drafted: "{seat} drafts {what}."
log-redrew: "{seat} draws a new hand."
log-captain: "{seat} makes {piece} captain."
log-picked: "{seat} picks {what}."
log-named: "{seat} names {piece}."
log-threw: {seat: "{seat} rolls a {amount}.", else: "The die shows {amount}."}
log-underdog: "{seat} is the Underdog."
log-deployment-zone: "{seat} starts around {zone}."
log-entered: "{piece} enters at {at}."
log-round: Round {amount}
log-revealed: "{piece} is revealed, with [initiative]~{amount}."
log-activation: "{piece} activates."
log-skipped: "{piece} is in the infirmary, and sits out."
log-walked: {amount.one: "{piece} moves 1 hex to {at}.", else: "{piece} moves {amount} hexes to {at}."}
log-disengaging: "{piece} tries to break away from {other}."
log-disengaged: "{piece} gets free."
log-held: "{other} holds {piece}."
log-displaced: "{piece} is displaced to {at}."
log-placed: "{piece} is placed at {at}."
log-action: {attack: "{piece} attacks< {other}> with {what}", else: "{piece} uses {what}< on {other}>"}
log-redirected: "{piece} takes it< in place of {other}>."
log-rolled: {dice: "{@who} rolls {dice}", else: "{@who} has no dice."}
log-rerolled: "{@who} gets {dice} instead."
log-die-removed: "{piece} loses {dice}"
log-symbols-added: "{piece} adds {symbols}"
log-symbol-cancelled: "{piece} loses {symbols}"
log-switch: "{piece} spends {symbols} on a switch."
log-resolved: "{piece} has {amount}~[success] left."
log-skill: "{what} takes effect< for {piece}>."
log-tactic: "{seat} plays {what}"
log-countered: "{seat} cancels it."
log-damage: {what: "{piece} takes {amount}~[damage] from {what}.", else: "{piece} takes {amount}~[damage]."}
log-prevented: "{piece} is spared {amount}~[damage]."
log-healed: "{piece} heals {amount}~[damage]."
log-frag: {piece: "{piece} goes to the infirmary: a frag for {side}!", else: "{side} has a frag."}
log-removed: {piece: "{piece} is removed.", else: "{@token} is removed< from {at}>."}
log-imposed: "{piece} receives {what}."
log-turned: {amount.one: "{what} turns blue on {piece}.", else: "{what} turns red on {piece}."}
log-cleared: "{what} leaves {piece}."
log-flipped: "{piece}’s card is flipped."
log-action-points: {loses: "{piece} loses {amount}~[energy].", else: "{piece} gains {amount}~[energy]."}
log-movement-points: {loses: "{piece} loses {amount}~[speed].", else: "{piece} gains {amount}~[speed]."}
log-drew: {amount.one: "{seat} draws a tactic.", else: "{seat} draws {amount} tactics."}
log-discarded: "{seat} discards {what}"
log-took: {what: "{seat} takes {what}", else: "{seat} takes a tactic."}
log-returned: "{seat} shuffles cards back into the deck: {amount}."
log-reordered: "{seat} swaps places {numbers} in a running order."
log-postponed: "{piece} goes to the end of the running order."
log-put: "{@token} is put at {at}."
log-resource: {loses: "{piece} loses {amount} {what}.", else: "{piece} gains {amount} {what}."}
log-set-aside: "{seat} sets aside {what}"
log-put-face-down: "{seat} puts a token face down at {at}."
log-turned-up: {what: "The token at {at} is {what}!", else: "The token at {at} was a decoy."}
log-picked-up: "{piece} carries {what}."
log-command-points: {loses: "{seat} spends {amount} CP on {what}.", else: "{seat} gains {amount} CP."}
log-turn-ends: The turn of {side} ends.
log-round-ends: The markers are counted.
log-game-ends: That was the last round.
log-holds: "Markers held by {side}: {text}."
log-points: {scenario: "{side} scores {amount}!", else: "{side} scores {amount}< with {what}>!"}
log-scoring-zone: The scoring zone moves to {zone}.
log-burnt: "Burnt: {zone}."
log-benched: "{piece} leaves the infirmary for the bench."
log-end: {side: "{side} wins!", else: The game is a draw.}
who: {piece: "{piece}", else: "{seat}"}
token: {what: "{what}", else: A face-down token}

# The tutorial: a lesson for each kind of question, and what each activation shows.
lesson: The card tells you what to do here. Follow the blue mark.
lesson-redraw: Welcome to the HexaDome! You lead the green team. Score by standing in the gold zone at the end of a round; 8 points win. These four tactics are your hand, and you may swap them once.
lesson-zone: Your team has the lower total initiative, so you are the Underdog. The Underdog picks where to start, and settles ties.
lesson-who-starts-deployment: The teams take turns to put one character on the board.
lesson-piece-deployment: Point at a character, or tap it, to read its card.
lesson-hex-deployment: A character starts in or next to your zone. Dark hexes stop movement and sight, and barriers give cover.
lesson-plan: Each round, both players secretly set the order in which their characters will act. Then the cards are revealed a pair at a time.
lesson-who-starts-initiative: Of the two revealed characters, the higher [initiative] says who acts first. The Underdog wins a tie.
lesson-activation: A character has as many action points as its [energy]. A Move costs 2 and gives as many hexes as its [speed]. Leaving an enemy’s side takes a roll.
lesson-reaction: Each tactic and skill has its moment, and lights up when that comes. You needn’t use it. From now on the guide passes for you at this moment.
lesson-switch: Rolled symbols can be spent on switches. What is left counts. Each [block] cancels one of the rival’s [success], and in an attack every [success] left is 1~[damage], on both sides.
lesson-optional: The roll has a [success], so the action works. Its effect is yours to apply.
lesson-hex-displace: Displacing moves a piece hex by hex, with no roll to disengage.
lesson-critical-block: A [critical-block] removes a whole die from the rival’s roll.
guide-maximus: Maximus is tough, so he runs for the scoring zone with two Moves.
guide-8-ball: 8-Ball attacks Maximus, and spends a [special] to push him out of the zone. A defender’s [success] hurts too.
guide-hexx3r: hEXx3r needs no damage to help. She displaces Maximus back into the zone, three times.
guide-mushashi: Mushashi adds a die with a tactic, hits hard, and slips into the zone.
guide-wild-bill: Wild Bill fires at hEXx3r. Both have cover, which adds a black die. When damage reaches [health], it is a frag.
guide-parvati: Parvati tries to slip past Mushashi, with her [agility] against his [brawn]. Then she heals Maximus.
guide-lunah: Lunah stands still and takes a long shot at Mushashi.
guide-gata: Gata leaps into the zone and dazzles Parvati. A state arrives red, turns blue, and then leaves.
guide-over: That was a whole round! Fragged characters wait on the bench, and come back when they activate. From here the bot plays orange, and the choices are yours. Hint is always there.

ui-language: English
ui-unreachable: hexadome is not running. Start it again, and the game goes on where it was.
ui-to-studio: Studio
ui-new-game: New game
ui-learn: Learn to play
ui-learn-about: A guided first round, which goes on against the bot.
ui-sandbox: Sandbox
ui-sandbox-about: Set up any position, force the dice and try an ability.
ui-watch: Watch a replay
ui-watch-about: Open a saved game and step through it.
ui-log-only: This game was played with other cards or rules than those here, so only its log can be shown.
ui-your-games: Your games
ui-over: Over
ui-mode-game: Game
ui-mode-tutorial: Tutorial
ui-mode-sandbox: Sandbox
ui-mode-replay: Replay
ui-delete: Delete
ui-delete-sure: Delete this game of {name} for good?
ui-with-packs: "With your packs:"
ui-scenario: Scenario
ui-rules: Rules
ui-side-0: Green
ui-side-1: Orange
ui-team: Team
ui-random-team: A random team
ui-pick-characters: Pick characters…
ui-player: Player
ui-partner: Partner
ui-player-person: A person at this screen
ui-player-sensible: The bot
ui-player-rowdy: An easy bot
ui-draft: Draft the teams at the table
ui-start: Start the game
ui-undo: Undo
ui-hint: Hint
ui-menu: Menu
ui-close: Close
ui-pace: The other side’s moves
ui-pace-watch: Play them one by one
ui-pace-step: Wait for me at each step
ui-pace-skip: Skip them
ui-scenario-rules: How this scenario scores
ui-leave-guide: Leave the guide and play on
ui-to-sandbox: Open this position in the sandbox
ui-all-games: All games
ui-is-saved: The game is saved after every move.
ui-save-replay: Save the replay
ui-board: The board. The arrow keys move over it, and Enter picks a hex.
ui-close-up: Zoom
ui-with-coordinates: Hex names
ui-log: Log
ui-set-up: Set-up
ui-round: Round
ui-round-of: Round {n} of {rounds}
ui-points: "{n} points"
ui-points-one: 1 point
ui-frags: "{n} frags"
ui-frags-one: 1 frag
ui-underdog: Underdog
ui-bench: bench
ui-infirmary: infirmary
ui-in-hand: Hand {n}
ui-in-deck: Deck {n}
ui-in-discards: Discards {n}
ui-command-points: "{n} CP"
ui-token-red: Red side
ui-token-blue: Blue side
ui-roll-attack: attack
ui-roll-defense: defense
ui-roll-action: action
ui-roll-agility: agility
ui-roll-brawn: brawn
ui-icon-success: success
ui-icon-block: block
ui-icon-special: special
ui-icon-critical-success: critical success
ui-icon-critical-block: critical block
ui-icon-health: Health
ui-icon-damage: Damage
ui-step: Step
ui-step-of: Step {n} of {steps}
ui-back: Back
ui-next: Next
ui-play: Play
ui-pause: Pause
ui-skip: Skip
ui-pass-the-screen: Pass the screen to {name}.
ui-covered: Hands and running orders stay covered until then.
ui-reveal: I am {name}
ui-delegate: Let the bot finish my set-up
ui-you-play: "You play {name}."
ui-bot-would: The bot’s choice
ui-guide-says: Your move
ui-guide-insists: In this round, follow the blue mark. To play your own way, leave the guide in the menu.
ui-walk-to: Walk to {hex}
ui-do-it: Do it
ui-confirm: Confirm
ui-click-in-order: Click the cards in the order in which they will act.
ui-lay-order: Lay the cards down
ui-click-a-hex: Click a lit hex on the board.
ui-click-to-walk: Click a lit hex to walk there, or pick an action.
ui-engaged: Next to an enemy. Walking away takes a roll.
ui-action-points: action points
ui-action-points-one: action point
ui-movement-points: movement points
ui-movement-points-one: movement point
ui-use: Use it
ui-unless-tactic: A tactic in your hand may change that.
ui-pass-this-round: Pass all this round
ui-play-card: Play this tactic
ui-not-its-moment: "It can’t be played, or would do nothing, just now. Its moment:"
ui-is-held: You are not being asked about this tactic.
ui-hold: Don’t ask me about it until I say
ui-unhold: Ask me about it again
ui-see-card: Card
ui-on-it: What {name} can do to it
ui-its-reach: What {name} can reach from here
ui-hexes: "{n} hexes"
ui-hexes-one: 1 hex
ui-costs: "{n} action points"
ui-costs-one: 1 action point
ui-costs-nothing: with the points in hand
ui-ends-engaged: stops next to an enemy
ui-why-blocked: Nobody can stand on a blocked hex.
ui-why-too-far: That is too far. A walk also stops at the first hex next to an enemy.
ui-distance: range {n}
ui-limited-sight: limited sight
ui-in-cover: in cover
ui-against: vs
ui-odds-success: "{n}% to work"
ui-odds-disengage: "{n}% to get free"
ui-odds-hit: "{n}% to hit"
ui-odds-damage: "{damage} damage on average"
ui-odds-frag: "{n}% to frag"
ui-odds-back: "{n}% to be hit back"
ui-odds-note: Odds are those of the dice alone, before switches, skills and tactics.
ui-set-the-position: Set the position
ui-click-to-edit: Click a piece to change it, then a free hex to move it.
ui-click-to-put: Click the hex for {name}.
ui-for-player: For
ui-add-piece: Add a piece or a token…
ui-add-tactic: Add a tactic to the hand…
ui-add-state: Add a state…
ui-decoy: Decoy
ui-set-aside: Set aside {n}
ui-add-resource: Add a resource…
ui-imposed-by: by {name}
ui-flip: Flip the card
ui-remove: Remove
ui-set-the-dice: Click a die to set its face
ui-try-again: Back to the position
ui-save-example: Save as a rule example
ui-example-name: What does it show?
ui-example-place: Where
ui-download: Download the file
ui-save: Save
ui-example-saved: Saved as {path}. From now on, every check plays it.
