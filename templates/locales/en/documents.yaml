# The reference, the scenario sheets, and the sheets to cut out.
# A message with a `term` variant is a rule, and `term` is the name that leads it.

doc-reference: Reference
doc-for-the-game: Print and play for Aristeia!
doc-unofficial: Unofficial fan material for Aristeia!
doc-contents: Contents
doc-about: About this pack
doc-version: "Version {version}<, by {author}>."
doc-requires: "It is played with {pack}, which has its own reference."
doc-overview: >-
  Two players each lead a team of {team-size} into the arena. They plan the order of their
  characters in secret, activate them in turn, and score by the scenario at the end of each round.
  Keep the page “The round and the roll” beside the board.
doc-notice: >-
  Made with hexadome, an unofficial fan tool. Aristeia! is Corvus Belli’s game, and Corvus Belli
  has neither made nor endorsed these pages. The rules are told in our own words, and where the
  published ones leave a doubt, this is our reading.
doc-yes: "Yes"
doc-no: "No"

doc-set-up: Setting up
doc-choose-scenario:
  term: Scenario.
  else: Agree on one, and put its terrain and scoring zone marker on the board as its map shows.
doc-choose-teams:
  term: Teams.
  else: >-
    Each player takes {team-size} different characters with their initiative cards, and a control
    panel. Both teams may have the same character, unless you draft by picking in turn.
doc-build-decks:
  term: Decks.
  else: >-
    Shuffle the {standard} standard tactics with {tactics-chosen} of each character’s
    {tactics-per-character}: {deck} cards. Draw {opening-hand}. Once, you may shuffle that hand
    back and draw a new one.
doc-first-underdog:
  term: Underdog.
  else: The team with the lower total [initiative] takes the Underdog token. On a tie, toss for it.
doc-deploy:
  term: Deployment.
  else: >-
    The Underdog picks an outer deployment zone, and the rival takes the opposite one. The Underdog
    says who starts; then take turns to place one character in or next to your zone.

doc-round-and-roll: The round and the roll
doc-a-round: A round
doc-planning:
  term: Planning.
  else: Lay your {team-size} initiative cards face down, in the order in which they will act.
doc-turns:
  term: Turns.
  else: >-
    In each of the {team-size} turns, both players reveal their next card. The higher [initiative]
    says which of the two characters activates first, and then both do.
doc-objectives:
  term: Objectives.
  else: >-
    Score by the scenario, and see whether the game ends. If not, whoever has fewer points takes
    the Underdog token; on a tie it changes hands.
doc-recovery:
  term: Recovery.
  else: >-
    “This round” effects end.{@doc-recovery-turning} Characters in the infirmary go to the bench
    with {bench-state}. Draw 1 tactic, and 1 more if you scored this round.{@doc-recovery-frag}
doc-recovery-turning: {turn-in-recovery: " Red state tokens turn blue.", else: ""}
doc-recovery-frag: {frag-at-once: "", else: " Draw 1 more if you made any frag this round."}
doc-an-activation: An activation
doc-preparation:
  term: Preparation.
  else: >-
    Gain action points equal to [energy]. From the bench, enter on a free hex of any deployment zone
    but the scoring one; the HexaDome’s centre is one too. A character in the infirmary skips its
    whole activation.
doc-acting:
  term: Actions.
  else: >-
    Pay for actions, in any order and as often as you can afford. Spend movement points before,
    between or after them.
doc-turning:
  term: States.
  else: Unspent points are lost. The character’s blue tokens leave, then its red tokens turn blue.
doc-at-any-time: Throughout the game
doc-frags:
  term: Frags.
  else: >-
    A character with [damage] equal to its [health] goes to the infirmary at once, sheds its damage
    and states, and can’t be a target. The other player gains a frag{@doc-frag-draw}.
doc-frag-draw: {frag-at-once: " and draws 1 tactic", else: ""}
doc-tactics:
  term: Tactics.
  else: >-
    Play one at the moment that it names, apply it, then discard it. There is no hand limit, and an
    empty deck gives no cards.
doc-underdog:
  term: The Underdog
  else: wins ties of [initiative], and orders effects that happen together.
doc-clashes:
  term: When rules clash,
  else: a “can’t” comes first, then the scenario, tactics, character cards, and last these rules.
doc-a-roll: A roll
doc-declare:
  term: Declare.
  else: >-
    Play any tactic that comes before an action. Check range and sight, pay the cost, and name the
    target. What you can’t pay for, you can’t declare.
doc-roll-tactics:
  term: Tactics.
  else: Take turns to play them. The Underdog says who starts.
doc-throw:
  term: Roll,
  else: >-
    then reroll. Each player rolls at most {dice-per-colour} dice of a colour. Symbols printed in a
    pool count as one more die.
doc-critical-blocks:
  term: Critical blocks.
  else: >-
    Each [critical-block] may remove one whole opposing die, even a critical, or be kept for a
    switch. The active player goes first.
doc-switching:
  term: Switches.
  else: >-
    Spend symbols for effects, which happen at once. {switches} A switch can be bought again and
    again. [critical-success] pays as [success][success], and [critical-block] as [block][block].
    Conditions are judged as they stood at step~1.
doc-switches-alternating: Players take turns to buy one; the active player says who starts.
doc-switches-all-at-once: The active player says who goes first, and that player buys all of theirs.
doc-resolve:
  term: Resolve.
  else: >-
    Each [block] cancels one opposing [success], never a [critical-success]. In an attack, each
    success left deals 1~[damage], in both directions and at any range. Both take their damage
    before anyone leaves.
doc-effects:
  term: Effects.
  else: >-
    [always] effects must apply. [on-success] effects may apply, once, if you have a success left.
    An [always] effect that changes the dice applies before step~3.
doc-kinds-of-roll: Kinds of roll
doc-combat-roll:
  term: Combat.
  else: An attack’s dice against an enemy’s [defense]. At range 2 or more, cover adds {cover}.
doc-simple-roll:
  term: Simple.
  else: Any other action’s dice, unopposed. It may be aimed at any piece, and deals no damage itself.
doc-disengage-roll:
  term: Disengage.
  else: "[agility] against an adjacent enemy’s [brawn], to step away. You need a success left."
doc-edition-shown: "Edition: {edition}."

doc-editions: Editions
doc-editions-note: Agree on one before you play. These pages follow the first; only this differs.
doc-frag-tactic-at-once: Draw 1 at once, for each frag.
doc-frag-tactic-in-recovery: Draw 1 in Recovery if you made any frag this round.
doc-option-frag-tactic: Tactics for frags
doc-option-switches: Order of switches
doc-option-states-turn-in-recovery: Red tokens also turn in Recovery
doc-option-common-actions: Common actions
doc-option-standard-tactics: Standard tactics
doc-option-bench-state: State on leaving the infirmary
doc-option-cover: Cover adds
doc-option-disengage-support: Each further enemy adds to brawn
doc-option-team-size: Characters in a team
doc-option-tactics-per-character: Tactics with a character
doc-option-tactics-chosen: Of those, in the deck
doc-option-opening-hand: Opening hand
doc-option-dice-per-colour: Most dice of a colour

doc-actions: Common actions
doc-actions-note: Every character has these, though its card doesn’t show them.

doc-on-the-board: Movement, sight and cover
doc-moving:
  term: Moving.
  else: A step to a free neighbouring hex costs 1 movement point.
doc-disengaging:
  term: Disengaging.
  else: >-
    Each step out of a hex next to an enemy needs a roll of your [agility] against its [brawn]. With
    several enemies, the rival picks who rolls and adds {disengage-support} for each other one.
    With no success left, you stay and lose all your movement points. The roll deals no damage.
doc-range:
  term: Range
  else: is the shortest count of hexes, whatever is in the way. You are at 0, your neighbours at 1.
doc-sight:
  term: Sight.
  else: >-
    From the best corner of your hex, draw lines to the six corners of the target’s. You see it if
    two or more are unbroken: clearly if all six are. A line breaks where it crosses a hex that stops
    sight, or runs along its edge. Touching one corner doesn’t break it, nor do your hex and the
    target’s.
doc-cover:
  term: Cover
  else: >-
    adds {cover} to a combat roll at range 2 or more, and both sides can have it. B has cover from A
    if, from every corner of A that sees B, something next to B that gives cover breaks a line.
doc-sight-clear: {cover: "Clear, and B has cover", else: Clear sight}
doc-sight-limited: {cover: "Limited, and B has cover", else: "Limited, no cover"}
doc-sight-lines: "Unbroken lines: {count}"
doc-sight-blocked: Blocked

doc-reading: How to read a card
doc-example: >-
  A character’s attacks, actions and skills each have a bar, like this one. The cost is at the left,
  the dice and range at the right, and the switches and effects below. A tactic’s strip says when to
  play it.
doc-icon-health: {term: Health., else: This much damage means the infirmary.}
doc-icon-initiative: {term: Initiative., else: The higher says who activates first.}
doc-icon-speed: {term: Speed., else: Movement points gained by moving.}
doc-icon-energy: {term: Energy., else: "Action points; on a bar, the cost."}
doc-icon-defense: {term: Defense., else: Rolled when attacked.}
doc-icon-brawn: {term: Brawn., else: Rolled to stop an enemy stepping away.}
doc-icon-agility: {term: Agility., else: Rolled to step away from an enemy.}
doc-icon-damage: {term: Damage., else: It stays from round to round.}
doc-icon-success: {term: Success., else: "Deals damage, or makes an action work."}
doc-icon-block: {term: Block., else: Cancels an opposing success.}
doc-icon-special: {term: Special., else: Only pays for switches.}
doc-icon-critical-success: {term: Critical success., else: A success that no block cancels.}
doc-icon-critical-block: {term: Critical block., else: Removes an opposing die.}
doc-icon-attack: {term: Attack., else: "A combat roll against an enemy, never an ally."}
doc-icon-action: {term: Action., else: "A simple roll, or no roll if it shows no dice."}
doc-icon-skill: {term: Skill., else: "Costs no action points, and works only while the character is on the board."}
doc-icon-range: {term: Range with sight., else: "From the least to the most hexes, and you must see the target."}
doc-icon-range-no-sight: {term: Range without sight., else: Only the distance counts.}
doc-icon-always: {term: Always., else: "It must apply, whatever the dice say."}
doc-icon-on-success: {term: On success., else: "It may apply, once, if a success is left."}
doc-icon-stand-in: {term: Stand-in., else: "A value that no source confirms. They are listed at the end."}
doc-icon-unscripted:
  term: Untested.
  else: The author’s own prose, which hexadome printed but could not check by playing.
doc-words: What the words mean
doc-word-you:
  term: You
  else: >-
    is the character with the card or token. On a tactic it is your character that is acting or
    rolling. Hands, decks and choices are its player’s.
doc-word-your-activation:
  term: Your activation
  else: or roll, on a tactic, is that of any of your characters. A name means that one only.
doc-word-target:
  term: The target
  else: is what the action is aimed at. In a defense or disengage roll, it is the other roller.
doc-word-ally: {term: An ally, else: "is anyone on your side, you included; “another ally” leaves you out."}
doc-word-piece: {term: A piece, else: "is a character, a minion or an obstacle."}
doc-word-imposer: {term: The imposer, else: "is whoever put the state on you, or the token on the hex."}
doc-word-rival: {term: The rival, else: is the other player.}
doc-word-switch:
  term: A switch
  else: >-
    is a line led by the symbols that it costs. Under a bar it serves that action only; above the
    bars, every roll of the character.
doc-word-displace:
  term: Displace
  else: is one step to a free neighbouring hex, with no disengage roll. Whoever causes it steers it.
doc-word-place: {term: Place, else: "puts a piece on a free hex, whatever lies between."}
doc-word-x: {term: X, else: "is the number just named: after dealing 2~[damage], X is 2."}
doc-word-free: {term: For free, else: means without paying action points.}
doc-word-reach: {term: "With no range given,", else: "an effect reaches the whole board, and needs no sight."}
doc-word-next-to: {term: Next to, else: means at range 1.}

doc-dice: Dice
doc-resources: Resources
doc-terrain: Terrain
doc-stops-sight: Stops sight
doc-stops-movement: Stops movement
doc-is-target: Can be a target
doc-gives-cover: Gives cover
doc-is-displaced: Can be displaced
doc-character-or-minion: Character or minion
doc-blocked-hex: Blocked hex
doc-pieces-note: >-
  An obstacle rolls no dice and takes no damage. A minion has [health] and [defense], but neither
  activates, scores nor yields a frag.

doc-states: States
doc-states-note: >-
  A token arrives red, and replaces one of the same state unless you can have several. A rule works
  only on the side shown, but either side counts as having the state.
doc-side-red: Red
doc-side-blue: Blue
doc-state-no-rule: It has no rule of its own; cards refer to it.

doc-scenarios: Scenarios
doc-key-scoring: Scoring zone at the start
doc-key-zone: {deployment: Deployment zone, else: Zone}
doc-scoring: Scoring each round
doc-ending: The end of the game
doc-scenario-set-up: "Put the terrain on the {board} board as the map shows."
doc-special-rules: Special rules
doc-special-rules-note: In this scenario, every character has these skills.
doc-events-note: These are events, and no character’s skills.

doc-teams: Starter teams
doc-teams-note: Each deck is the standard tactics and those listed here.
doc-standard-tactics: Standard tactics
doc-objective-cards: Objectives
doc-stratagems: Stratagems
doc-minions: Minions
doc-index: Card index
doc-stand-ins: Stand-ins
doc-stand-ins-note: >-
  No source confirms these values, so they may differ from the published game. If you own the
  original, go by that.
doc-untested: Untested abilities

doc-tokens: Tokens
doc-cut-states:
  term: States
  else: >-
    Cut out a whole row, fold it along the dashes with the print outside, and glue it. Then cut the
    tokens apart. The red side is dark with a solid frame, and the blue side light with a dashed one.
doc-cut-counters:
  term: Counters
  else: Glue the rows to card before you cut them. A reminder marks an effect that lasts.
doc-cut-hexes:
  term: Terrain and zones
  else: >-
    Each fits on a hex. Fold and glue the double ones: they arrive with the solid frame up, and turn
    to the dashed one.
doc-cut-face-down:
  term: Face-down tokens
  else: >-
    Fold and glue them. All of one side’s have the same back, so only their owner knows which are real.
doc-cut-resources:
  term: Resources
  else: >-
    Keep them by the character’s card. On a track, the marker shows how much it has.
doc-cut-standees:
  term: Standees
  else: >-
    Cut out a strip, and fold it along all three dashed lines with the print outside. Glue one blank
    flap over the other, to make a tent. The band shows whose it is: I or II.
doc-token-decoy: Decoy
doc-token-damage: Damage
doc-token-point: Point
doc-token-points: Points
doc-token-frag: Frag
doc-token-reminder: Reminder
doc-token-underdog: Underdog
doc-token-scoring: Scoring zone
doc-token-burnt: Burnt zone

doc-stickers: Dice stickers
doc-cut-stickers:
  term: Dice stickers
  else: >-
    Print on sticky paper, for blank dice of 16~mm. Each run of faces makes one die, blank faces
    included; the letter is the die’s letter on the cards.

doc-panel: Control panel
doc-player: "Player {number}"
doc-round: Round
doc-running-order: "Running order: initiative cards face down, from left to right"
doc-infirmary: Infirmary
doc-bench: Bench
doc-frag-tray: Frags

doc-board: Board
doc-board-size: "{board}: {width}~×~{height}~cm, with hexes {hex}~mm from side to side"
doc-tiles:
  term: Joining the sheets
  else: >-
    Print the sheets that follow ({count}) at actual size, and check the ruler. Neighbours overlap by
    {overlap}~mm. Cut each sheet along the dashed lines at its top and left only. Starting from the
    top left, lay each cut edge on its neighbour’s dashed line so that the crosses are whole, and
    glue it. Then trim round the outside.
