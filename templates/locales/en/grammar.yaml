# How sentences and lists are put together, and the words for pieces, hexes and amounts.

text: "{body:*}"
sentence: {heading: "{body}", else: "{body}."}
quoted: "“{body}”"
bracketed: "({body})"
orders: "{steps:*}"
clauses: "{steps}"
list-and: {last: "{a} and {b}", else: "{a}, {b}"}
list-or: {last: "{a} or {b}", else: "{a}, {b}"}
list-or-else: "{a}, or {b}"
list-then: "{a}, then {b}"
list-clauses: "{a}; {b}"
list-sentences: "{a} {b}"
list-details: "{a} {b}"
one-or-other: "either {options}"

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
active: {as-possessive: the active character’s, else: the active character}
imposer: {as-possessive: the imposer’s, else: the imposer}
their-target: {as-possessive: its target’s, else: its target}
each: {as-possessive: its, else: it}
that: {as-possessive: "that {noun}’s", else: "that {noun}"}
chosen:
  plural as-possessive: "the chosen {noun:plural}’"
  plural: "the chosen {noun:plural}"
  as-possessive: "the chosen {noun}’s"
  else: "the chosen {noun}"

# Groups. Forms: bare (just the plural), all, and each (after "for each" or "no").
noun-enemies: {as-plural: enemies, else: enemy}
noun-allies: {as-plural: allies, else: ally}
noun-characters: {as-plural: characters, else: character}
noun-minions: {as-plural: minions, else: minion}
noun-obstacles: {as-plural: obstacles, else: obstacle}
noun-pieces: {as-plural: pieces, else: piece}
group: {as-possessive: "{head}’s", else: "{head:*}< {details}>"}
one:
  as-each: "{@other}{noun}"
  other: "another {noun}"
  noun.vowel: "an {noun}"
  else: "a {noun}"
every:
  as-each: "{@other}{noun}"
  as-bare: "{@other}{noun:plural}"
  as-all: "all {@other}{noun:plural}"
  else: "each {@other}{noun}"
several:
  as-each up-to: "of up to {up-to} {@other}{noun:plural}"
  as-each: "of any number of {@other}{noun:plural}"
  up-to: "up to {up-to} {@other}{noun:plural}"
  else: "any number of {@other}{noun:plural}"
other: {other: "other ", else: ""}
hex: "a hex< {details}>"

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
in-terrain: "{@who-is}on a {terrain} hex"
with-terrain: "with {terrain}"
holding: "holding {piece}"
unoccupied: holding no piece
at-hex: "at {hex}"
with-marker: "with {marker}"
marker-any: a marker
marker-held: a marker that your side holds
marker-held-by-captain: a marker that an allied captain holds
marker-held-by-rival: a marker that the rival holds
being-captain: {who.many: "{who} are captains", who: "{@who-is}a captain", else: with the rank of captain}
not-captain: {who.many: "{who} are not captains", who: "{@who-is}not a captain", else: other than a captain}
in-zone: "{@who-is}in {zone}"
outside-zone:
  zone.zone-deployment: "{@who-is}outside the deployment zones"
  else: "{@who-is}outside {zone}"
zone-scoring: the scoring zone
zone-deployment: a deployment zone
on-board: "{@who-is}on the board"
on-bench: "{@who-is}on the bench"
on-infirmary: "{@who-is}in the infirmary"
of-sort: {who: "{@who-is}a {minion} minion", else: "of type {minion}"}
activated: {who: "{who} {@has} had a turn this round", else: whose turn has come this round}
not-activated: {who: "{who} {@has} not had a turn this round", else: whose turn has not come this round}
under: {origin.you: on your hex, origin.hex: "on {origin}", else: "on the hex of {origin}"}
on-board-or-bench: "{@who-is}on the board or the bench"
being: {who: "{@who-is}{piece}", else: "being {piece}"}
other-than: {who: "{@who-is}not {piece}", else: "other than {piece}"}
on-side: "{@who-is}on {piece:possessive} side"
any-state: any state
with-state: "{@with} {states}"
without-state: {who: "{who} {@does-not} have {states}", else: "without {states}"}
damaged: "{@with} [damage]"
undamaged: "{@with} no [damage]"
with-figure: "{@with} {range}~{icon}"
lowered: "{@with} a state that lowers {icon}"
seeing: {who: "{who} can see {piece}", else: "that can see {piece}"}
in-cover: "{@with} cover from {piece}"
out-of-cover: "{@with} no cover from {piece}"
being-active: {who: "{@who-is}the active character", else: in mid-activation}
not-active: {who: "{@who-is}not the active character", else: other than the active character}

# Conditions
condition:
  if: "if {if}<, unless {unless}>"
  else: "unless {unless}"
conditional:
  as-infinitive: "{effect:*} {condition}"
  effect.clauses: "{condition}: {effect}"
  else: "{condition}, {effect}"
conditional-listed:
  effect.orders: "({effect:*}) ({condition})"
  effect.clauses: "({effect}) ({condition})"
  else: "{effect:*} ({condition})"
not-so: "it is not so that {claim}"
there-is: "there is {piece}"
there-is-no: "there is no {piece:each}"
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
per: "{effect:*} for each {unit}< (up to {max})>"
beyond: "{unit} beyond {floor:number}"
unit-pieces: {as-number: "the number of {who:bare}", else: "{who:each}"}
unit-damage: {as-number: "the [damage] on {who:all}", else: "[damage] on {who:bare}"}
unit-token:
  as-number: "the number of {@state-word} tokens on {who:all}"
  else: "{@state-word} token on {who:bare}"
state-word: {state: "{state}", else: state}
unit-symbol:
  as-number: "the number of {icon} rolled by {who:bare}"
  else: "{icon} rolled by {who:bare}"
unit-attribute:
  as-number who.group: "the total {icon} of {who:bare}"
  as-number: "{who:possessive} {icon}"
  who.group: "point of {icon} of {who:bare}"
  else: "point of {who:possessive} {icon}"
unit-damage-dealt: {as-number: "the [damage] dealt with this action", else: "[damage] dealt with this action"}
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
unit-round: {as-number: the round’s number, else: round begun}

# Durations
lasting: "{until}, {effect}"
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
