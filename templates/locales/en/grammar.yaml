# How sentences and lists are put together, and the words for pieces, hexes and amounts.

text: "{body:*}"
sentence: {heading: "{body}", else: "{body}."}
quoted: "“{body}”"
bracketed: "({body:*})"
lead-in: ":"
orders: "{steps:*}"
list-and: {last: "{a} and {b}", else: "{a}, {b}"}
list-both: "{a} and {b}"
list-or: {last: "{a} or {b}", else: "{a}, {b}"}
list-or-else: "{a}, or {b}"
list-then: "{a}, then {b}"
list-also: "{a}, and {b}"
list-sentences: "{a} {b}"
list-details: "{a} {b}"
one-or-other: "either {options:*}"

# Verbs that agree with `who`.
is: {who.one: is, else: are}
has: {who.one: has, else: have}
does-not: {who.one: doesn’t, else: don’t}
s: {who.one: s, else: ""}

# Names. Forms: reflexive (as the object of an order) and possessive.
self: {as-reflexive: yourself, as-possessive: your, else: you}
named: {as-possessive: "{name}’s", else: "{name}"}
target: {as-possessive: the target’s, else: the target}
attacker: {as-possessive: the attacker’s, else: the attacker}
now-active: {as-possessive: this activation’s character’s, else: this activation’s character}
active: {as-possessive: the active character’s, else: the active character}
imposer: {as-possessive: the imposer’s, else: the imposer}
placer: {as-possessive: this terrain’s placer’s, else: the piece that put this terrain}
their-target: {as-possessive: its target’s, else: its target}
target-of-action: {as-possessive: that action’s target’s, else: that action’s target}
other-roller: {as-possessive: the other roller’s, else: the other roller}
target-or-roller: {as-possessive: the roller’s target’s, else: "the roller’s target (in an opposed roll, the other roller)"}
rolling-enemy: {as-possessive: the enemy’s, else: the rolling enemy}
other-revealed: {as-possessive: the other revealed character’s, else: the other revealed character}
dealer: {as-possessive: the damage dealer’s, else: the damage dealer}
victim: {as-possessive: the damaged piece’s, else: the damaged piece}
fragged: {as-possessive: the fragged character’s, else: the fragged character}
pushed: {as-possessive: the displaced piece’s, else: the displaced piece}
moved: {as-possessive: the moved piece’s, else: the moved piece}
each: {as-possessive: "that {noun}’s", else: "that {noun}"}
that: {as-possessive: "that {noun}’s", else: "that {noun}"}
chosen:
  plural as-possessive: "the chosen {noun:plural}’"
  plural: "the chosen {noun:plural}"
  as-possessive: "the chosen {noun}’s"
  else: "the chosen {noun}"
chosen-any: {as-possessive: "a chosen {noun}’s", else: "one of the chosen {noun:plural}"}
labelled:
  plural as-possessive: "{noun:plural}~{label}’s"
  plural: "{noun:plural}~{label}"
  as-possessive: "{noun}~{label}’s"
  else: "{noun}~{label}"
labelled-any: {as-possessive: "one of {noun:plural}~{label}’s", else: "one of {noun:plural}~{label}"}

# Groups. Forms: bare (just the plural), all, and each (after "for each" or "no").
noun-enemies: {as-plural: enemies, else: enemy}
noun-allies: {as-plural: allies, else: ally}
noun-characters: {as-plural: characters, else: character}
noun-minions: {as-plural: minions, else: minion}
noun-obstacles: {as-plural: obstacles, else: obstacle}
noun-pieces: {as-plural: pieces, else: piece}
noun-fighters: {as-plural: characters or minions, else: character or minion}
noun-sort: {as-plural: "{minion} minions", else: "{minion} minion"}
noun-obstacle-sort: {as-plural: "{terrain} obstacles", else: "{terrain} obstacle"}
noun-among-allies: "allied {noun:*}"
noun-among-enemies: "enemy {noun:*}"
noun-yours: "{noun:*} of yours"
group:
  as-possessive: "{head}’s"
  as-each: "{head:*}< {details}>"
  head.several: "{head:*}< {details:plural}>"
  head.every as-bare: "{head:*}< {details:plural}>"
  head.every as-all: "{head:*}< {details:plural}>"
  else: "{head:*}< {details}>"
one:
  as-each: "{@other}{noun}"
  as-plural: "{noun:plural}"
  other: "another {noun}"
  noun.vowel: "an {noun}"
  else: "a {noun}"
every:
  as-each: "{@other}{noun}"
  as-bare: "{@other}{noun:plural}"
  as-all: "all {@other}{noun:plural}"
  else: "each {@other}{noun}"
several:
  as-each up-to: "of up to {up-to} {@other}{noun:plural} of your choice"
  as-each: "of any number of {@other}{noun:plural}"
  up-to: "up to {up-to} {@other}{noun:plural}"
  else: "any number of {@other}{noun:plural}"
other: {other: "other ", else: ""}
hex: "a hex< {details}>"
blocked-hex: "a blocked hex< {details}>"
taken-hex: "a blocked or occupied hex< {details}>"
nearest-hex: {only: "the hex {details}", else: "the nearest hex {details} (counted from the moved piece, its own hex included)"}
nearest:
  details piece.you: "{details:*} (only the nearest of those to you)"
  details: "{details:*} (only the nearest of those to {piece}, which doesn’t count)"
  piece.you: nearest to you
  else: "nearest to {piece} (which doesn’t count)"
your-choice: of your choice
their-choice: of their choice

# What narrows a noun down. With `who`, the same as a statement.
who-is: {who: "{who} {@is} ", else: ""}
with: {who: "{who} {@has}", else: with}
range: "{icon}~{figures}"
next-to: "{@who-is}next to {origin}"
at-range: "{@who-is}at {range}< from {origin}>"
in-sight:
  origin.you: "{@who-is}in your sight"
  else: "{@who-is}in sight of {origin}"
in-range: "{@who-is}in range"
out-of-range: "{@who-is}out of range"
in-terrain: "{@who-is}on a {terrain} hex"
in-line: "{@who-is}in a straight row with {origin}"
put-by: {putter.you: "{token} (put by you, not by an ally)", else: "{token} (put by {putter})"}
with-terrain: "with {terrain}"
holding: "holding {piece}"
unoccupied: holding no piece
occupied: that is blocked or holds a piece
blocked: that is blocked
unblocked: that is not blocked
at-hex: "at {hex}"
with-marker: "with {marker}"
marker-any: a marker
marker-held: a marker that your side holds
marker-held-by-captain: a marker that an allied captain holds
marker-held-by-rival: a marker that the rival holds
being-captain:
  who.many: "{who} are captains"
  who: "{@who-is}a captain"
  as-plural: that are captains
  else: that is a captain
not-captain:
  who.many: "{who} are not captains"
  who: "{@who-is}not a captain"
  as-plural: that are not captains
  else: that is not a captain
in-zone: "{@who-is}in {zone}"
outside-zone:
  zone.zone-deployment: "{@who-is}outside the deployment zones"
  else: "{@who-is}outside {zone}"
zone-scoring: the scoring zone
zone-deployment: a deployment zone
zone-own: your side’s starting zone
zone-rival: your rival’s starting zone
on-board: "{@who-is}on the board"
on-bench: "{@who-is}on the bench"
on-infirmary: "{@who-is}in the infirmary"
of-sort: {who: "{@who-is}a {minion} minion", as-plural: "that are {minion} minions", else: "that is a {minion} minion"}
of-obstacle-sort:
  who: "{@who-is}a {terrain} obstacle"
  as-plural: "that are {terrain} obstacles"
  else: "that is a {terrain} obstacle"
activated:
  who: "{who:possessive} activation has started or been skipped this round"
  else: whose activation has started or been skipped this round
not-activated:
  who: "{who:possessive} activation is still to come this round"
  else: whose activation is still to come this round
under: {origin.you: on your hex, origin.hex: "on {origin}", else: "on the hex of {origin}"}
on-board-or-bench: "{@who-is}on the board or the bench"
being: {who: "{@who-is}{piece}", as-plural: "that are {piece:plural}", else: "that is {piece}"}
other-than: {who: "{@who-is}not {piece}", else: "other than {piece}"}
on-side:
  piece.placer: "{@who-is}on the side that put this terrain"
  else: "{@who-is}on {piece:possessive} side"
any-state: any state
with-state: "{@with} {states}"
without-state: {who: "{who} {@does-not} have {states}", else: "without {states}"}
imposed-by: "{tokens:*} (already imposed by {imposer})"
with-resource: "{@with} any {resource}"
carrying: "{@who-is}carrying {terrain}"
damaged: "{@with} [damage]"
undamaged: "{@with} no [damage]"
with-figure: "{@with} {range}~{icon}"
with-value: {who: "{who:possessive} {value} is {bounds}", else: "whose {value} is {bounds}"}
value-initiative: "[initiative]"
value-speed: "[speed]"
value-energy: "[energy]"
value-health: full~[health]
bounds-exactly: "exactly {number}"
bounds-at-least: "{number} or more"
bounds-at-most: "{number} or less"
bounds-between: "{low} to {high}"
lowered: "{@with} a state that lowers {icon}"
seeing: {who: "{who} can see {piece}", else: "that can see {piece}"}
in-cover: "{@with} cover from {piece}"
out-of-cover: "{@with} no cover from {piece}"
being-active: {who: "{@who-is}the active character", as-plural: that are active, else: that is active}
not-active: {who: "{@who-is}not the active character", else: other than the active character}

# Conditions
condition:
  if: "if {if}<, unless {unless}>"
  else: "unless {unless}"
conditional: "{condition}, {effect}"
not-so: "it is not true that {claim}"
there-is: "there is {piece}"
there-is-no: "there is no {piece:each}"
is-greater: "{number:number} is greater than {floor:number}"
is-no-greater: "{number:number} is no greater than {floor:number}"
number-is: "{number:number} is {range}"
being-underdog: you are the Underdog
not-underdog: you are not the Underdog
caused-by: "it comes from {state}"
succeeded: you have a [success] left
failed: you have no [success] left

# Amounts. A unit follows "for each"; its form `number` names how many there are.
amount-that-much: X
amount-all: all
amount-any: any number of
up-to: "up to {number}"
plus: {as-change: "increases by {number}", else: "+{number}"}
minus: {as-change: "drops by {number}", else: "−{number}"}
times:
  number.any: "any number of {icons}"
  else: "{number}~×~{icons}"
multiple: "{factor}~×~{number}"
per: "{effect:*} for each {unit}< (counting up to {max})>"
per-letter: "{effect:*} ({letter} is {each} for each {unit}<, counting up to {max}>)"
beyond: "{unit} beyond {floor:number}"
unit-pieces: {as-number: "the number of {who:bare}", else: "{who:each}"}
unit-damage: {as-number: "the [damage] on {who:all}", else: "[damage] on {who:bare}"}
unit-token:
  as-number: "the number of {@state-word} tokens on {who:all}"
  else: "{@state-word} token on {who:bare}"
state-word: {state: "{state}", else: state}
unit-symbol:
  as-number: "the number of {icon} showing in {who:possessive} roll"
  else: "{icon} showing in {who:possessive} roll"
in-outer-roll: "{unit:*} (the one before this)"
unit-attribute:
  as-number who.group: "the total {icon} of {who:bare}"
  as-number: "{who:possessive} {icon}"
  who.group: "point of {icon} of {who:bare}"
  else: "point of {who:possessive} {icon}"
unit-number: {as-number: "{x}", else: "point of {x}"}
unit-resource:
  as-number who.group: "the total {resource} of {who:bare}"
  as-number: "{who:possessive} {resource}"
  else: "{resource} that {who:bare} {@has}"
unit-damage-dealt: {as-number: "the [damage] dealt with this action", else: "[damage] dealt with this action"}
unit-damage-dealt-to:
  as-number: "the [damage] dealt to {to} with this action"
  else: "[damage] dealt to {to} with this action"
unit-movement-spent:
  as-number: the number of movement points spent this activation
  else: movement point spent this activation
unit-action-points:
  as-number: the number of unspent action points
  else: unspent action point
unit-tactic-in-hand: {as-number: the number of tactics in your hand, else: tactic in your hand}
unit-rival-tactic:
  as-number: the number of tactics in the rival’s hand
  else: tactic in the rival’s hand
unit-point: {as-number: the number of your side’s victory points, else: victory point that your side has}
unit-rival-point: {as-number: the number of the rival’s victory points, else: victory point that the rival has}
unit-every: "full {every} in {number:number}"
excess: "the excess of {unit:number} over {floor:number}"
unit-round: {as-number: the round’s number, else: round begun}

# Durations
lasting: "{until}, {effect}"
ending-sooner: "{effect} (this ends {moment})"
after-this-roll: "starting after this roll: {effect}"
before-this-roll: "before this action’s roll, {effect}"
until-roll-ends:
  as-end: until this roll ends
  as-once: in this roll
  else: for this roll
until-action-ends:
  as-end: until this action ends
  as-once: in this action
  else: for this action
until-activation-ends:
  as-end: until this activation ends
  as-once: in this activation
  else: for this activation
until-comparison-ends:
  as-end: until this comparison ends
  as-once: in this comparison
  else: for this comparison
until-turn-ends: {as-end: until the turn ends, else: this turn}
until-round-ends: {as-end: until the round ends, else: this round}
until-my-next-activation: "until {who:possessive} next activation"
until-game-ends:
  as-end: until the game ends
  as-once: in the rest of the game
  else: for the rest of the game
