# States, terrain and scenarios.

state-stacks: A character can have several of these tokens.
on-turning: "When a token turns blue: {effect}"
state-leaves: A token leaves as it turns blue.
resource-rule:
  lost: "A piece can have up to {cap}. A character loses it all in the infirmary."
  else: "A piece can have up to {cap}. It lasts until it is spent, even through the infirmary."
starts-with: "You start with {amount} {resource} (at most {cap})."

# From 1 to 10, as an author may spell them in `says`. Never printed.
number-words: one once a an, two twice both, three thrice, four, five, six, seven, eight, nine, ten

terrain-kind:
  obstacle stops-sight: An obstacle that also stops sight.
  obstacle: "An obstacle: it stops movement and gives cover, but doesn’t stop sight."
  stops-sight: It stops sight, but not movement.
  else: It stops neither sight nor movement.
terrain-blocked: "Its hex is a blocked hex in every way: it stops movement and sight, and gives cover."
terrain-face-down:
  reach: "It is put face down on a free hex, and does nothing until an enemy of its owner is within {reach}. {@turned-up}"
  else: "It is put face down on a free hex, and does nothing until an enemy of its owner enters that hex. {@turned-up}"
turned-up: Then it is turned up, and a decoy is removed.
terrain-fades: It turns over in Recovery, and leaves at the next one.
terrain-occupant:
  reach: "While you are within {reach} of its hex: {effect}"
  else: "While you are on its hex: {effect}"

zone-centre: the centre zone
zone-named: "zone {name}"
zone-starts:
  moves: "The first scoring zone is {zone}."
  else: "The scoring zone is {zone}."
zone-moves: >-
  After a round in which anyone scored, the new Underdog picks an empty deployment zone to score
  next. If none is empty, the Underdog picks any and places its occupants next to it.
zone-burns: >-
  The two starting zones are burnt, and so is a scoring zone with anyone in it at Objectives.
  A burnt zone can’t be picked.
game-ends:
  points: "The game ends after round {rounds}, or at Objectives once a side has {points} points. {@who-wins}"
  else: "The game ends after round {rounds}. {@who-wins}"
who-wins: Most points wins; on a tie, most frags.

points: {amount.one: 1 point, else: "{amount} points"}
scoring-rule: "{deed}< (round {rounds} only)>"
scoring-characters-alone: "only you have characters in {zone}"
scoring-characters-more: "you have more characters in {zone} than the rival"
scoring-characters-more-contested: "you both have characters in {zone}, and you have more"
scoring-characters-level: "you both have characters in {zone}, and the same number"
scoring-characters-any: "you have a character in {zone}"
scoring-characters-each: "for each of your characters in {zone}"
zone-held: (a zone is held by having more characters in it)
scoring-zones-alone: "only you hold any zones {@zone-held}"
scoring-zones-more: "you hold more zones than the rival {@zone-held}"
scoring-zones-more-contested: "you both hold zones, and you hold more {@zone-held}"
scoring-zones-level: "you both hold zones, and the same number {@zone-held}"
scoring-zones-any: "you hold a zone {@zone-held}"
scoring-zones-each: "for each zone that you hold {@zone-held}"
scoring-frags-alone: only you made a frag this round
scoring-frags-more: you made more frags than the rival this round
scoring-frags-more-contested: you both made frags this round, and you made more
scoring-frags-level: you both made frags this round, and the same number
scoring-frags-any: you made a frag this round
scoring-frags-each: for each frag that you made this round
scoring-count-alone: "{unit:number} is 1 or more for you, and 0 for the rival"
scoring-count-more: "{unit:number} is higher for you than for the rival"
scoring-count-more-contested: "{unit:number} is 1 or more for both, and higher for you"
scoring-count-level: "{unit:number} is 1 or more, and the same for both"
scoring-count-any: "{unit:number} is 1 or more"
scoring-count-each: "for each {unit}"
scoring-if: "<{deed}, >{condition}"
