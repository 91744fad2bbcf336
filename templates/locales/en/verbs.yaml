# Steps, as orders to the player. The form `infinitive` follows "you may" and "to".

damage:
  shared: "deal {amount} [damage] to {who:bare}, split as you like"
  who.you: "take {amount} [damage]"
  else: "deal {amount} [damage] to {who}"
same-to-each: "{effect:*} (the same to each)"
frag: "frag {who:reflexive} (this is [damage] that can’t be reduced or redirected)"
heal:
  shared: "remove {amount} [damage] from {who:bare}, split as you like"
  who.you amount.any: heal any amount of [damage]
  who.you: "heal {amount} [damage]"
  amount.any: "remove any amount of [damage] from {who}"
  else: "remove {amount} [damage] from {who}"
prevent:
  amount.all what.that-damage-incoming: prevent it
  amount.all: "prevent {what}"
  amount.any: "prevent any amount of {what}"
  else: "prevent {amount} of {what}"
revive: "move {who:reflexive} from the infirmary to the bench< with {damage} [damage] (never enough to frag)>"
redirect:
  what.that-damage-incoming who.you: take it instead
  what.that-damage-incoming: "have {who} take it instead"
  who.you: become the target of that attack
  else: "make {who} the target of that attack"

displace: "displace {who:reflexive}{@how-far}< towards {towards}>< away from {away-from}>< to {to}>"
how-far:
  steps.one: " up to 1 hex"
  steps: " up to {steps} hexes"
  else: ""
push:
  who.group amount.one: "displace {who:reflexive}, by 1 hex {@straight}"
  who.group: "displace {who:reflexive}, by {amount} hexes {@straight}"
  amount.one: "displace {who:reflexive} 1 hex {@straight}"
  else: "displace {who:reflexive} {amount} hexes {@straight}"
straight: "straight< towards {towards}>< away from {away-from}>"
push-stopped: "{push:*} and, if stopped short, {effect}"
move-then:
  bound: "{move:*} (only to where the rest is possible); then, {effect}"
  effect.conditional: "{move:*}; once it has moved, {effect}"
  else: "{move:*}; if you do, {effect}"
place:
  who.group who.one: "choose {who} and place it {@destination}"
  who.group: "choose {who:all} and place each {@destination}"
  else: "place {who:reflexive} {@destination}"
destination: {where.next-to: "{where}", else: "on a free hex< {where}>"}
swap:
  who.you: "swap places with {other}"
  else: "swap {who} with {other:reflexive}"

impose:
  amount.many: "impose {amount} {state} token{@plural-s} on {who:reflexive}< {until:end} at the latest>"
  else: "impose {state} on {who:reflexive}< {until:end} at the latest>"
tokens:
  amount.all states: "{states}"
  amount.all: "all states< except {except}>"
  states: "{amount} {states} token{@plural-s}"
  else: "{amount} state token{@plural-s}< other than {except}>"
clear: "remove {tokens} from {who:reflexive}"
turn: "turn {tokens} on {who:reflexive} to {side}"
turn-over: "turn over {tokens} on {who:reflexive} (red to blue, or blue to red)"
transfer: "move {tokens} from {who:reflexive} to {to:reflexive}, red side up"
side-red: red
side-blue: blue
flip: {who.group: "flip the card of {who} (if two-sided)", else: "flip {who:possessive} card"}

the-roll:
  who.you: your roll
  who.target: the opposing roll
  else: "{who:possessive} roll"
rival-picks:
  as-infinitive: "have the rival {effect:infinitive}"
  else: "the rival {effect:statement}"
ending: {as-statement: s, else: ""}
dice:
  colours amount.one: "1 {colours}"
  colours: "{amount} {colours}"
  amount.one: 1 die
  amount.number.one: "{amount} die"
  else: "{amount} dice"
add: "add {dice} to {roll}"
replace:
  who.you: "roll {dice} instead of your printed pool"
  else: "use {dice} instead of the printed pool of {roll}"
convert: "turn {amount} {old} in {roll} into {new}"
keep:
  dice: "pick one {dice} in {roll} and remove everything else (that roll can gain no dice)"
  else: "pick one die (no fixed symbol) in {roll} and remove everything else (that roll can gain no dice)"
before-tactics: "{effect:*} (before any tactic or skill)"
drop: "remove{@ending:*} {dice} from {roll}"
reroll: "reroll{@ending:*} {dice} in {roll}"
set-face: "turn{@ending:*} {dice} in {roll} to any face"
dice-except: "{dice} (not {colours})"
opposed: "{dice} opposed by {who:possessive} {pool} (no roll unless that is an enemy character)"
cancel: "cancel{@ending:*} {amount} {symbols} in {roll}"
roll-dice: "roll {dice}"
roll-and: "{roll:*} and, {outcome}"
roll-then: "{roll:*}: {outcomes}"
roll-success: "on any [success], {effect}"
roll-failure: "on no [success], {effect}"
contest-success: "with a [success] left, {effect}"
contest-failure: "with no [success] left, {effect}"
tally-success: "for each [success], {effect}"
tally-special: "for each [special], {effect}"
throw:
  below: "roll a D{sides}< (call the result {x})> and, on a result below {below:number}, {effect}"
  else: "roll a D{sides}< (call the result {x})>, then {effect}"

action-points:
  equal-to: "action points equal to {equal-to:number}"
  else: "{amount} action point{@plural-s}"
movement-points:
  equal-to: "movement points equal to {equal-to:number}"
  else: "{amount} movement point{@plural-s}"
resource-amount: {equal-to: "{resource} equal to {equal-to:number}", amount.any: "any amount of {resource}", else: "{amount} {resource}"}
gain:
  who.you: "gain {points}"
  as-infinitive: "have {who} gain {points}"
  else: "{who} gain{@each-s} {points}"
lose:
  who.you: "lose {points}"
  as-infinitive: "have {who} lose {points}"
  else: "{who} lose{@each-s} {points}"
score: {amount.one: score 1 victory point, else: "score {amount} victory points"}
regain: "gain {amount} command point{@plural-s} (in a mission)"
plural-s: {amount.one: "", amount.number.one: "", else: s}
pay-action-points: "spend {@action-points}"
pay-extra-action-points: {amount.one: spend 1 extra action point, else: "spend {amount} extra action points"}
pay-movement-points: "spend {@movement-points}"
pay-tactics: "discard {@tactics}"
pay-damage:
  who.you: "take {amount} [damage]"
  as-infinitive: "have {who} take {amount} [damage]"
  else: "{who} takes {amount} [damage]"
pay-tokens:
  who.you amount.one: "give up one {state} token"
  who.you: "give up {amount} {state} tokens"
  amount.one: "remove one {state} token from {who:bare}"
  else: "remove {amount} {state} tokens from {who:bare}"
pay-any-tokens:
  who.you: "give up {amount} state token{@plural-s}"
  else: "remove {amount} state token{@plural-s} from {who:bare}"
pay-resource: {who.you: "spend {amount} {resource}", who.every: "remove {amount} {resource} in all from {who:bare}", else: "remove {amount} {resource} from {who:bare}"}
pay-limit: {most: "{payment:*} (at most {most})", else: "{payment:*} (all there are)"}
pay-for:
  effect.order: "{payment:*} to {effect:infinitive}"
  else: "{payment:*} to do this: {effect}"

tactics: {amount.one: 1 tactic, amount.number.one: "{amount} tactic", else: "{amount} tactics"}
draw: {rival: "make the rival draw {tactics}", else: "draw {tactics}"}
discard:
  rival at-random: "make the rival discard {tactics} at random"
  rival: "make the rival pick and discard {tactics}"
  at-random: "discard {tactics} at random"
  else: "discard {tactics}"
take:
  rival deck: "take {tactics} from the rival’s deck {@borrowed} and shuffle that deck"
  rival: "take {tactics} from the rival’s discards {@borrowed}"
  deck: "take {tactics} of your choice from your deck into your hand and shuffle the deck"
  else: "take {tactics} from your discards into your hand"
take-from-top:
  rival: "take {tactics} from among the top {top} of the rival’s deck {@borrowed} and put the rest at the bottom"
  else: "take {tactics} from among the top {top} of your deck into your hand and put the rest at the bottom"
borrowed: (play it as your own; it is then shuffled into their deck)
move-tactics:
  place.place-aside: "set aside {tactics} {@how-picked}from {source} {place}{@the-rest}"
  else: "move {tactics} {@how-picked}from {source} {place}{@the-rest}"
how-picked: {blind: "at random ", tactics.amount.all: "", else: "of your choice "}
the-rest: {top: " and put the rest at the bottom", searched: " and shuffle that deck", else: ""}
player-me: {as-possessive: your, as-ban: you can’t, else: you}
player-rival: {as-possessive: the rival’s, as-ban: the rival can’t, else: the rival}
player-either: {as-possessive: either player’s, else: either player}
player-both: {as-ban: nobody can, else: both players}
pile-deck: {top: "among the top {top} of {whose:possessive} deck", else: "{whose:possessive} deck"}
pile-discards: "{whose:possessive} discards"
pile-hand: "{whose:possessive} hand"
place-hand: {borrowed: "to your hand {@on-loan}", else: to your hand}
place-rival-hand: {lent: "to the rival’s hand {@on-loan}", else: to the rival’s hand}
on-loan: (another’s tactic is shuffled into its own deck once played)
place-their-hand: to that player’s hand
place-aside: (you can play it as if from your hand; it then leaves the game)
place-discards: to the discards
place-deck: into the deck, which is shuffled
return:
  rival hand: "make the rival shuffle {tactics} from their hand into their deck"
  rival: "make the rival shuffle {tactics} from their discards into their deck"
  hand: "shuffle {tactics} from your hand into your deck"
  else: "shuffle {tactics} from your discards into your deck"
return-at-random:
  rival: "shuffle {tactics} at random from the rival’s hand into their deck"
  else: "shuffle {tactics} at random from your hand into your deck"
with-redraw:
  rival: "{effect:*} (they may draw as many before the shuffle)"
  else: "{effect:*} (you may draw as many before the shuffle)"
counter: "cancel {what}"
reorder-unrevealed:
  rival: swap two of the rival’s unrevealed initiative cards
  else: swap two of your unrevealed initiative cards
reorder-revealed:
  rival: move the rival’s revealed initiative card to the end of their order and reveal the next
  else: move your revealed initiative card to the end of your order and reveal the next
reorder-not-active:
  rival: swap the initiative cards of two enemies other than the active character
  else: swap the initiative cards of two allies other than the active character

terrain-tokens: "{amount} {terrain} token{@plural-s}"
minions: "{amount} {minion} minion{@plural-s}"
with-decoys: "{things} and {amount} decoy{@plural-s}"
put:
  where.under: "put {things}{@face-down} {where}< {until:end} at the latest>"
  amount.one: "put {things}{@face-down} on a hex< {where}>< {until:end} at the latest>"
  else: "put {things}{@face-down}, each on a different hex< {where}><, {until:end} at the latest>"
face-down: {things.terrain.face-down: " face down", things.with-decoys: " face down", else: ""}
put-limit: "{put:*} (at most {limit} on the board)"
lift:
  to things.amount.one: "move {things}< {where}> to {to}"
  to: "move {things}< {where}>, each to {to}"
  else: "remove {things}< {where}> from the board"
pick-up:
  who.you: "pick up {things}< {where}>, to carry along"
  else: "have {who} pick up {things}< {where}>, to carry along"
dismiss:
  caveat: "remove {who:reflexive} from the board (never a character)"
  else: "remove {who:reflexive} from the board"

may:
  effect.order: "{@decider} may {effect:infinitive}"
  rival: "the rival may do this, as their own< ({you})>: {effect}"
  else: "{@decider} may do this< ({you})>: {effect}"
you-stays: “you” is still this card’s character
decider: {same-player: that player, rival: the rival, player-of: "{player-of:possessive} player", else: you}
either: "either {options:*}"
choose-one: "choose one: {options}"
rival-chooses-one: "have the rival choose what you do: {options}"
in-order: "do all of this: {steps}"
choose: "choose {who:all}"
rival-chooses: "have the rival choose {who}"
for-each: "for each {who:each}, {effect}"
later: "once {until:once}, {trigger}"
later-set-up: "set this up, to happen once {until:once}: {trigger}"
noun-any-actions: {as-plural: actions, else: action}
noun-attacks: {as-plural: attacks, else: attack}
noun-ranged-attacks: {as-plural: attacks whose printed range goes beyond 1, else: attack whose printed range goes beyond 1}
noun-actions: {as-plural: non-attack actions, else: non-attack action}
named-action: "{name}"
an-action:
  which.named: "{which}"
  which.vowel: "an {which}{@action-limits}"
  else: "a {which}{@action-limits}"
with-a-target: "{action} (one with a target)"
not-for-points: "{action} (only the active character may pick one that just gives action or movement points)"
from-its-card: "{action} from its own card"
if-it-has: {name.common: "{action}", else: "{action} (only if it has that action)"}
action-limits: "< other than {except}>< that costs {max-cost} or less>"
perform:
  who.you: "perform {@free-action}"
  as-infinitive: "have {who} perform {@free-action}"
  else: "{who} perform{@each-s} {@free-action}"
each-s: {who.every: s, else: "{@s}"}
free-action: "{action}< on {at}> without paying its cost"
perform-own:
  who.you: "perform {action}< on {at}>"
  as-infinitive: "have {who} perform {action}< on {at}>"
  else: "{who} perform{@each-s} {action}< on {at}>"
with-reach: "{effect:*} {reach}"
other-reach:
  range: "(with {range}< from {origin}> as its range)"
  origin blind: "(with its range measured from {origin}, and needing no sight)"
  origin: "(with its range and sight taken from {origin})"
  else: (needing no sight)
afterwards: "once this action has resolved, {effect}"
its-player-chooses: "{effect:*} (its own player makes the choices)"
repeat:
  optional: "once this action has resolved, you may declare it again for free< {target}>"
  else: "once this action has resolved, declare it again for free< {target}>"
repeat-same: on the same target
repeat-other: on another target

# Passives, as statements.

modify:
  to who.group: "{who:bare} {@has} a base {icon} of {to}"
  to: "{who:possessive} base {icon} is {to}"
  else: "{who:bare} {@has} {by}~{icon}"
modify-presence:
  to.one: "{who:bare} count{@s} as 1 character in a zone"
  to: "{who:bare} count{@s} as {to} characters in a zone"
  by.number.one: "{who:bare} count{@s} as {by} character in a zone"
  else: "{who:bare} count{@s} as {by} characters in a zone"
aimed-at: "{actions} aimed at {against:bare}"
actions-of:
  who.group: "the {action:plural} of {who:bare}"
  else: "{who:possessive} {action:plural}"
figure-cost: cost
figure-min-range: minimum range
figure-max-range: maximum range
modify-action:
  this to: "the base {figure} is {to}"
  this: "the {figure} {by:change}"
  to: "the base {figure} of {actions} is {to}"
  else: "the {figure} of {actions} {by:change}"
in-rolls: {who.you: "in your {kinds} rolls", else: "in their own {kinds} rolls"}
with-action: "with {action:plural}"
circumstances: "< {action}>< {rolls}>"
through:
  once: "{effect} (this applies only to {means}, once for each use)"
  else: "{effect} (this applies only to {means})"
means-attacks: attacks
means-actions: other actions
means-switches: switches
means-tactics: tactics
means-skills: skills
modify-damage-dealt:
  to: "any [damage] that {who:bare} deal{@s}< to {against:bare}>{@circumstances} becomes {to}"
  else: "any [damage] that {who:bare} deal{@s}< to {against:bare}>{@circumstances} {by:change}"
modify-damage-taken:
  to: "any [damage] that {who:bare} take{@s}< from {against:bare}>{@circumstances} becomes {to}"
  else: "any [damage] that {who:bare} take{@s}< from {against:bare}>{@circumstances} {by:change}"
rolls-of:
  who.group: "<{kinds} >rolls by {who:bare}< {action}>< against {against:bare}>"
  else: "{who:possessive} <{kinds} >rolls< {action}>< against {against:bare}>"
pool-becomes:
  who.group: "{@rolls-of} use {dice} instead of the printed pool"
  action: "{@rolls-of} use {dice} instead of the printed pool"
  kinds.kind-defense: "{@pool-is}"
  kinds.kind-agility: "{@pool-is}"
  kinds.kind-brawn: "{@pool-is}"
  else: "{@rolls-of} use {dice} instead of the printed pool"
pool-is: "{who:possessive} {kinds} is {dice}< against {against:bare}>"
pool-gains: "{@rolls-of} gain {dice}"

give-cover: "{who:bare} always {@has} cover< against {against:bare}>"
deny-cover: "{who:bare} {@has} no cover< against {against:bare}>"
limit-sight: "{who:bare} can’t see beyond range {range}"
conceal: "{who:bare} can’t be seen< by {against:bare}> from beyond range {range}"
expose: "{who:bare} can be targeted< by {against:bare}> without sight"
ignore-pieces: "{who:bare} can see through other pieces"
ignore-sight: "{who:bare} need{@s} no sight for the ranges of actions, attacks included"
ignore-terrain:
  terrain.obstacle: "{who:bare} can see through {terrain}"
  else: "{who:bare} ignore{@s} {terrain}"

forbid:
  deed.deed-yield-tactic: "{deed}"
  deed.deed-be-hindered: "{deed}"
  deed.deed-hinder: "{deed}"
  else: "{who:bare} can’t {deed}"
ban-in-part: "{ban} (while active, rolling or named by the tactic)"
forbid-player: "{player:ban} {deed}"
ban-play-tactics: play tactics
ban-draw-tactics: draw tactics
deed-spend-movement: spend movement points
deed-disengage: "disengage< from {against:bare}>"
deed-hinder:
  against: "{against:bare} need not disengage from {who:bare}"
  else: "nobody need disengage from {who:bare}"
deed-be-hindered: "{who:bare} need not disengage< from {against:bare}>"
deed-act: "perform {which:plural}"
deed-attack: attack
deed-play-tactics: use tactics
deed-buy-switches: "buy switches{@circumstances}< against {against:bare}>"
deed-gain-dice: "gain dice{@circumstances}< against {against:bare}>"
deed-reroll: "reroll dice{@circumstances}< against {against:bare}>"
deed-deal-damage: "deal [damage]< to {against:bare}>{@circumstances}"
deed-take-damage: "take [damage]< from {against:bare}>{@circumstances}"
deed-be-healed: "be healed< by {against:bare}>"
deed-be-targeted: "be targeted or singled out< by {against:bare}>"
deed-be-moved: "be displaced or placed< by {against:bare}>"
deed-receive-states: "receive states< from {against:bare}>"
deed-score: count towards holding a zone
deed-yield-tactic:
  who.you: the rival draws no tactic for fragging you
  else: "nobody draws a tactic for fragging {who:bare}"
resist: "{who:bare} can’t receive {states}"
secure: "{who:bare} hold{@s} a marker even when outnumbered, unless an enemy there has this rule too"
require-attack: "{who:bare} can’t end an activation without having attacked in it, if able to attack"
require-move: "{who:bare} can’t end an activation before spending a movement point, if there is one to spend"
require-once: "{who:bare} can’t end an activation without having performed {action}< on {at}> in it, if able to"
require-next-action: "{who:bare} must perform {action}< on {at}> as the next action, if able"
require-whenever-able: "whenever {who:bare} can perform {action}< on {at}>, {@they} must do so before any other action or ending the activation"
they: {who.you: you, who.one: it, else: they}
limit-targets:
  action.noun-attacks who.you targets.you: you can attack only yourself
  who.you targets.you: "you can aim {action:plural} only at yourself"
  action.noun-attacks: "{who:bare} can attack only {targets:bare}"
  else: "{who:bare} can aim {action:plural} only at {targets:bare}"
widen-targets:
  action.named who.you targets.you: "you can aim {action} at yourself despite its “Only on a target…” (all else still applies)"
  action.named: "{who:bare} can aim {action} at {targets:bare} despite its “Only on a target…” (all else still applies)"
  who.you targets.you: "you can aim {action:plural} at yourself even where one says “Only on a target…” (all else still applies)"
  else: "{who:bare} can aim {action:plural} at {targets:bare} even where one says “Only on a target…” (all else still applies)"
silence:
  imposed: "{who} can’t use one action or skill, which the imposer names {@silenced-attack}"
  else: "{who} can’t use one action or skill, which you name {@silenced-attack}"
silenced-attack: "(<any but {except}; >a named attack can be made, without its effects and switches)"

inline-switch: "{price}: {effect}"
inline-effect: "{mark}~{effect}"
inline-action:
  attack: "{name} (attack, cost {cost}<, {dice}><, {range}>).< {lines}>"
  else: "{name} (action, cost {cost}<, {dice}><, {range}>).< {lines}>"
inline-free-action:
  attack: "{name} (attack<, {dice}><, {range}>).< {lines}>"
  else: "{name} (action<, {dice}><, {range}>).< {lines}>"
grant: "{who:bare} {@has} {ability}"
extend: {action.named: "{actions} also has {lines}", else: "{actions} also have {lines}"}
from-next-action: "from the next one declared, {effect}"
lift-limit: "{who:bare} ignore{@s} the limit on uses of {skill}"

# What goes with an action or a tactic.

only-targets: "only on a target {details}"
no-target: no target
who-you-are: here “you” is your rolling or active character, if you have one
afterwards-deck: then shuffle this card into its deck
afterwards-removed: then remove this card from the game
