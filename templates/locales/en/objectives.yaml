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
units-health: {tabletop: "with {range} wounds a model", else: "with {range} printed~[health]"}
units-toughest:
  tabletop: with the most wounds a model on their side
  else: with the highest printed~[health] on their side
units-power: "of power {range}"
units-models: "of {range} models at the start"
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
bars-note: "Whoever has scored for this can no longer score for {objectives}."

naming:
  own amount.one: "Name one of your {units:plural}{@each-for-a-trait}."
  own: "Name up to {amount} of your {units:plural}{@each-for-a-trait}."
  amount.one: "Name {units:a}{@each-for-a-trait}."
  else: "Name up to {amount} {units:plural}{@each-for-a-trait}."
each-for-a-trait: {traits amount.one: ", which must be {traits}", else: "<, each for a different one of these: {traits}>"}
named-have: {amount.one: "it has {ability}", else: "each has {ability}"}
named-exposed: No rule keeps a named unit from being targeted.
named-own-regrouped: One that splits or merges no longer counts.
named-enemy-regrouped: If one splits or merges, you must destroy every part.

objective-rule: "<{timing}: >{points} {reason}< {span}>< ({limits})>"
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
limit-partner: your partner’s count too
throughout-note: Only those that also began the turn there count.
idle-note: Those that attacked in it don’t count.
idle-table-note: Those that attacked or tried a psychic power in it don’t count.

harm: {tabletop: wounds, else: "[damage]"}
fell: {tabletop: destroy, else: frag}
felled: {tabletop: destroyed, else: fragged}
earn-damage-each:
  amount.one tabletop: "for each wound that you deal to {units:plural}"
  amount.one: "for each [damage] that you deal to {units:plural}"
  else: "for every {amount} {@harm} that you deal to {units:plural}"
earn-damage-any: "if you have dealt {amount} or more {@harm} to {units:plural}"
earn-damage-more: "if you have dealt more {@harm} to {units:plural} than the rival has to yours"
earn-frags-each:
  amount.one: "for each {units} that you {@fell}"
  else: "for every {amount} {units:plural} that you {@fell}"
earn-frags-any:
  amount.one: "if you have {@felled} {units:a}"
  else: "if you have {@felled} {amount} or more {units:plural}"
earn-frags-more: "if you have {@felled} more {units:plural} than you have lost"
manned: "< with {units:a} of yours there>"
earn-markers-each: "for each marker that your side holds{@manned}"
earn-markers-any:
  amount.one: "if your side holds a marker{@manned}"
  else: "if your side holds {amount} or more markers{@manned}"
earn-markers-more: "if your side holds more markers than the rival{@manned}"
earn-characters-each: "for each {units} that you have {where}"
earn-characters-any:
  amount.one: "if you have {units:a} {where}"
  else: "if you have {amount} {units:plural} {where}"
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
hexes: {amount.one: 1 hex, else: "{amount} hexes"}

borrow-moment: when your partner does something that would score for one of your secondaries
borrow-effect: Count that deed as your own too.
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
