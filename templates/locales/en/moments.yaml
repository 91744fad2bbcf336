# When skills and tactics happen.

trigger: "<{limit}: >{moment}, {effect}"
table-event: Once for the whole table; the Underdog decides, and is “you”.
moment-alone: "<{limit}: >{moment}"
while-present: "{moment}, played by {who} from the board"
even-if-fragged: "{moment}, even if fragged in it"
for-each-roller: "{moment} (once for each who rolls)"
at-will: any number of times
once-per-roll: once per roll
once-per-action: once per action
once-per-activation: once per activation
once-per-round: once per round
once-per-game: once per game

kind-attack: attack
kind-defense: defense
kind-action: simple
kind-agility: agility
kind-brawn: brawn
kind-combat: combat
kind-opposed: opposed
this-roll: this roll
roll-of:
  who.short: "{who:possessive} {@roll-details}"
  who.group: "any {@roll-details} by {who}"
  else: "{who:possessive} {@roll-details}"
roll-details:
  who.you: "<{kinds} >roll< for {action}>< against {against}>"
  else: "<{kinds} >roll< when performing {action}>< against {against}>"
activation-of:
  who.short: "{who:possessive} activation"
  who.group: "the activation of {who}"
  else: "{who:possessive} activation"
deed-of:
  who.short: "{who:possessive} {@deed}"
  who.group: "any {@deed} by {who}"
  else: "{who:possessive} {@deed}"
deed:
  action variety: "{action} attack< on {against}>"
  action: "{action}< on {against}>"
  variety: "attack< on {against}>"
  else: "action< on {against}>"
some-damage: "<{x} >[damage]"
how:
  who.you: "< with {action}>< in any {kinds} roll of yours>"
  else: "< with {action}>< in any {kinds} roll of their own>"

when-initiative-revealed:
  who.you: "when your initiative card is revealed< against {against}>, unless either revealed character is in the infirmary"
  else: "when the initiative card of {who} is revealed< against {against}>, unless either revealed character is in the infirmary"
when-activation-starts: "at the start of {@activation-of}"
when-preparation-starts: "as the preparation step of {@activation-of} starts"
when-actions-start: "as the actions step of {@activation-of} starts"
when-activation: "during {@activation-of}"
when-actions-end: "as the actions step of {@activation-of} ends"
when-activation-ends: "at the end of {@activation-of}, once tokens have turned"
when-before-action: "before {@deed-of}"
when-action-declared: "when {@deed-of} is declared"
when-defense-declared: "when an attack< by {against}> is declared on {who}"
when-after-action: "after {@deed-of}"
when-before-roll: "before {roll}"
when-after-dice: "before the critical blocks of {roll}"
when-after-critical-blocks: "before the switches of {roll}"
when-switches: "during the switches of {roll}"
when-switch-bought:
  variety: "when one of the action’s own switches is bought in {roll}"
  else: "when a switch is bought in {roll}"
when-after-switches: "after the switches of {roll}"
when-after-resolution: "after {roll} is resolved, before its effects"
when-after-roll: "after {roll}"
when-damage-incoming: "when {who} would take {@some-damage}< from {against}>{@how}"
when-damage-taken: "as soon as {who} take{@s} {@some-damage}< from {against}>{@how} (before any frag)"
when-defeat: "when {who} {@is} about to be fragged< by {against}>{@how}"
if-fragged: "if {who} {@is} fragged"
when-damage-dealt: "after {who} deal{@s} {@some-damage}< to {against}>{@how}"
when-frag:
  against: "after {who} frag{@s} {against}{@how}"
  else: "after {who} frag{@s} an enemy{@how}"
when-healing-incoming: "when {who} would be healed of {@some-damage}"
when-healing: "after {who} {@is} healed of {@some-damage}"
when-movement: "after {who} move{@s} a hex"
when-displacement: "after {who} {@is} displaced"
when-placement: "after {who} {@is} placed"
when-arrival: "after each hex that {who} move{@s} or {@is} displaced or placed into"
when-state-received: "after {who} receive{@s} a state"
when-round-starts: at the start of a round
when-planning-ends: at the end of Planning
when-turn-starts: at the start of a turn
when-turn-ends: at the end of a turn
when-objectives-start: at the start of Objectives
when-objectives-end: at the end of Objectives
when-round-ends: at the end of a round
when-command-spent:
  own: "after you spend <{x} >command points"
  else: "after any player spends <{x} >command points"
when-tactic-played: when the rival plays a tactic

# What `redirect` and `counter` act on.
that-defense-declared: that attack
that-damage-incoming: that [damage]
that-healing-incoming: that healing
that-switch-bought: that switch
that-tactic-played: that tactic
