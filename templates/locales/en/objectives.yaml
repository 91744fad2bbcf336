# Objectives, stratagems, and a tabletop mission's special rules.

# Forms: a (with its article) and plural.
units:
  as-plural: "{@unit-kind}{noun:plural}< {details}>"
  as-a named: "a {@unit-kind}{noun}< {details}>"
  as-a enemy: "an {@unit-kind}{noun}< {details}>"
  as-a: "a {noun}< {details}>"
  else: "{@unit-kind}{noun}< {details}>"
unit-kind: {named enemy: "named enemy ", named: "named ", enemy: "enemy ", else: ""}
noun-captains: {as-plural: captains, else: captain}
noun-warlords: {as-plural: warlords, else: warlord}
noun-units: {as-plural: units, else: unit}
noun-models: {as-plural: models, else: model}
units-of-warlord: of a warlord’s unit
units-no-captain: {tabletop: other than a warlord, else: other than a captain}
units-with: {tabletop: "with the keyword {traits}", else: "with the trait {traits}"}
units-without: {tabletop: "without the keyword {traits}", else: "without the trait {traits}"}
units-health:
  models: "with {range} wounds"
  tabletop: "with {range} wounds per model"
  else: "with {range} printed~[health]"
units-toughest:
  tabletop: with the most wounds per model on their side
  else: with the highest printed~[health] on their side
units-power: "of power {range}"
units-models: "that began the game with {range} models"
trait: "{name}< ({meaning})>"
trait-figure: "{range}~{icon}"
trait-attacks: {range: "{range} attacks of its own", else: no attack of its own}
trait-reach: "an attack whose longest range is {range}"

heading-primary: "Primary<, at most {max}>"
heading-secondary: {starred: "Starred secondary<, at most {max}>", else: "Secondary<, at most {max}>"}
heading-stratagem: {amount.one: "1 command point<: {moment}>", else: "{amount} command points<: {moment}>"}
primary-note: Partners earn these together, and every enemy loss counts.
unstarred-note: An enemy scores for only one of your side’s unstarred secondaries.
claimed-note: You say when to take these points, which uses up the enemies counted.
bars-note: "Once {units:a} has counted for this, it can’t count for {objectives}."

naming:
  own amount.one: "Name one of your {units:plural}{@each-for-a-trait}."
  own: "Name up to {amount} of your {units:plural}{@each-for-a-trait}."
  amount.one: "Name {units:a}{@each-for-a-trait}."
  else: "Name up to {amount} {units:plural}{@each-for-a-trait}."
each-for-a-trait:
  traits amount.one: ", which must have the {@trait-word} {traits}"
  else: "<, each for a different one of these {@trait-word}s: {traits}>"
trait-word: {tabletop: keyword, else: trait}
named-have: {amount.one: "it has {ability}", else: "each has {ability}"}
named-exposed: No rule keeps a named unit from being targeted.
named-proviso: "if it is {units:a}"
named-own-regrouped: One that splits or merges no longer counts.
named-enemy-regrouped: If one splits or merges, you must destroy every part.

objective-rule: "<{timing}: >{points} {reason}<, {proviso}>< ({limits})>"
objective-points: {amount.one: 1~point, else: "{amount}~points"}
list-commas: "{a}, {b}"
at-my-turn-starts: at the start of your side’s turn
at-my-turn-ends: at the end of your side’s turn
at-round-ends: at the end of each round
at-game-ends: at the end of the game
in-rounds: {single: "in round {rounds}", from: "from round {from}", else: "in rounds {rounds}"}
in-last-round: in the last round
span-my-turn-ends: in that turn
span-round-ends: in that round
span-game-ends: in the whole game
span-turn: in one turn
span-round: in one round
limit-turn: once a turn
limit-round: once a round
limit-enemy: once for each
limit-game: once only
limit-partner: {tabletop: your partner’s units count too, else: your partner’s characters count too}
limit-partner-deeds: what your partner does counts too
only-note: "Count only {units:plural}."
throughout-note: To count, it must also have begun the turn there.
idle-note: It must not have attacked in that turn.
idle-table-note: It must not have attacked or tried a psychic power in that turn.

harm: {tabletop: wounds, else: "[damage]"}
fell: {tabletop: destroy, else: frag}
felled: {tabletop: destroyed, else: fragged}
you-fell: {running: "you {@fell}", else: "you have {@felled}"}
you-deal: {running: you deal, else: you have dealt}
earn-damage-each:
  amount.one tabletop: "for each wound that you deal to {units:plural}< {span}>"
  amount.one: "for each [damage] that you deal to {units:plural}< {span}>"
  else: "for every {amount} {@harm} that you deal to {units:plural}< {span}>"
earn-damage-any: "if {@you-deal} {amount} or more {@harm} to {units:plural}< {span}>"
earn-damage-more: "if<, {span},> you have dealt more {@harm} to {units:plural} than your side’s have taken"
earn-frags-each:
  amount.one running: "each time you {@fell} {units:a}< {span}>"
  amount.one: "for each {units} that you have {@felled}< {span}>"
  else: "for every {amount} {units:plural} that {@you-fell}< {span}>"
earn-frags-any:
  amount.one: "if {@you-fell} {units:a}< {span}>"
  else: "if {@you-fell} {amount} or more {units:plural}< {span}>"
earn-frags-more: "if<, {span},> you have {@felled} more {units:plural} than your side has lost"
earn-losses-any:
  amount.one: "if the rival has lost {units:a}< {span}>"
  else: "if the rival has lost {amount} or more {units:plural}< {span}>"
earn-losses-more: "if<, {span},> the rival has lost more {units:plural} than your side has"
earn-named-damage-each:
  amount.one tabletop: "for each wound that you deal to the named enemy< {span}>"
  amount.one: "for each [damage] that you deal to the named enemy< {span}>"
  else: "for every {amount} {@harm} that you deal to the named enemy< {span}>"
earn-named-damage-any: "for dealing {amount} or more {@harm} to the named enemy< {span}>"
earn-named-frags-each: "each time you {@fell} the named enemy< {span}>"
earn-named-frags-any:
  tabletop: "for destroying the named enemy< {span}>"
  else: "for fragging the named enemy< {span}>"
earn-named-characters-any:
  tabletop: "if your named unit is {where}"
  else: "if your named character is {where}"
manned: "< with {units:a} of yours there>"
earn-markers-each: "for each marker that your side holds{@manned}"
earn-markers-any:
  amount.one: "if your side holds a marker{@manned}"
  else: "if your side holds {amount} or more markers{@manned}"
earn-markers-more: "if your side holds more markers than the rival{@manned}"
earn-characters-each: "for each {units} that you have {where}"
earn-characters-any:
  amount.one: "if you have {units:a} {where}"
  else: "if you have {amount} or more {units:plural} {where}"
earn-characters-more: "if you have more {units:plural} {where} than the rival"
earn-quarters-each: "for each quarter in which you have a different {units}"
earn-quarters-any:
  amount.one: "if you have {units:a} in a quarter"
  amount.is-4: "if you have a different {units} in each quarter"
  else: "if you have a different {units} in each of {amount} quarters"
earn-quarters-more: "if you have a different {units} in more quarters than the rival"
how-much-of-it: {wholly: "wholly ", partly: "at least partly ", else: ""}
area-near: "{@how-much-of-it}within {distance} of {place}"
area-enemy-zone: "{@how-much-of-it}in the enemy deployment zone"
area-own-zone: "{@how-much-of-it}in your own deployment zone"
place-centre: the centre
inches: "{amount}”"
hexes: {amount.one: 1~hex, else: "{amount}~hexes"}

borrow-moment: when your partner does something that would score for one of your secondaries
borrow-effect:
  tabletop: >-
    Count it for your secondaries too. It can be one blow, or where your partner’s units stand at one
    moment of scoring.
  else: >-
    Count it for your secondaries too. It can be one blow, or where your partner’s characters stand at
    one moment of scoring.
reminder: "{name}: {text}"
terrain-reminder:
  distance: "Anyone within {distance} of this token has {ability}"
  else: "Anyone on this token’s hex has {ability}"
lighting-moment: in your movement phase
lighting: >-
  One of your models within {near} of a marker lights it<, if {rule} still holds>. Until your next
  movement phase, any unit within {far} of it at the end of a movement phase, moved or not, takes
  D{die} mortal wounds.

table-effect: "<{rounds}: >{units:plural}< {where}> {gets}"
table-near:
  starting: "that start their movement phase {@how-much-of-it}within {distance} of {@table-marker}"
  else: "{@how-much-of-it}within {distance} of {@table-marker}"
table-marker: "a marker< held by a friendly unit with the keyword {holder}>"
gets-cover: have cover
gets-securing: hold a marker against any number of enemies that lack this rule
gets-leadership: "have +{by} Leadership"
gets-move: "move {by} further"
gets-shooting-range: "shoot {by} further"
table-fades: Before each round from the second, roll a die. A result below that round’s number ends this rule.
