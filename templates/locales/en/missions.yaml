# Team play: the mission booklets, the score sheets and the tokens.
# A message with a `term` variant is a rule, and `term` is the name that leads it.

doc-missions: Mission booklet
doc-score-sheets: Score sheet
doc-for-the-tabletop: Print and play for a tabletop wargame
doc-unofficial-tabletop: Unofficial fan material
doc-notice-tabletop: >-
  Made with hexadome, an unofficial fan tool. You need your wargame’s own rules, whose publisher has
  neither made nor endorsed these pages. The missions are told in our own words, and where they
  leave a doubt, this is our reading.
team-overview:
  tabletop: >-
    Four players make two sides of two partners. Your wargame’s rules apply, except where these pages
    say otherwise. Agree on a mission, and follow its page.
  else: >-
    Four players make two sides of two partners. The base rules apply, except where these pages say
    otherwise. Agree on a mission, and follow its page.
team-adaptation: >-
  Two against two is no part of the published game. This adaptation to the HexaDome is ours, and so
  are its figures and rulings.
team-seats: "For four players: {format}."
team-see-booklet: The mission booklet has the rules for four, the objectives and the stratagems.

# The format.

team-forces:
  term: Forces.
  else: >-
    Each player takes {amount} character{@team-s}, and has a deck and a hand of their own. Build the
    deck as usual, from the standard tactics and those of your own characters.
team-s: {amount.one: "", else: s}
team-armies:
  term: Armies.
  else: Each player brings an army, with detachments of its own.
team-datasheets:
  term: Datasheets.
  else: >-
    The limit on copies of a datasheet counts over the whole side, and goes by the side’s total
    points. The organiser sets it.
team-lend-places:
  term: Lending.
  else: >-
    A player may lend {@team-lent-places} to the partner, so that one has {more} characters and the other
    {fewer}.
team-lent-places: {amount.one: 1 place, else: "up to {amount} places"}
team-lend-army:
  term: Lending.
  else: "A player may lend the partner up to {loan}."
team-army-points: "{amount} army point{@team-s}"
team-power: "{amount} power"
team-unshared:
  term: No repeats.
  else: "Partners can’t both take {things}."
team-same-characters: {tabletop: the same named character, else: the same character}
team-same-tactics: a character’s tactic of the same name
team-same-relics: the same relic (if they play one faction)
team-same-secondaries: the same secondary
team-command-points:
  term: Command points.
  else: "{start} They pay for stratagems, and are never shared with the partner."
team-command-start:
  amount: "Each player starts with {amount}."
  tabletop: Each player has those that their own army gives.
  else: Players start with none.
team-refunds:
  term: Refunds.
  else: >-
    A rule that gives you command points when anyone spends them also answers your partner’s
    spending. One that answers only your own spending doesn’t.
team-running-order:
  term: Running order.
  else: >-
    Partners lay their initiative cards in one running order, on one panel. Each plays their own
    characters. Points, frags and the Underdog token belong to the side.
team-turns:
  term: A side’s turn.
  tabletop: Partners play together in one turn, as if they were one player.
  else: >-
    It starts with the round, and ends with the last place in the side’s running order, even if that
    character is in the infirmary. What scores at the end of a round does so at Objectives.
team-entering:
  term: Entering.
  else: >-
    A character on the bench enters only in its side’s deployment zone. While that is the scoring
    zone, it enters in any other.

team-rulings: The base rules for four
team-first-player:
  term: First player.
  else: >-
    Each side says who its first player is, who makes the side’s choices: the running order, the
    Underdog’s, and who deploys next. Partners may talk, and show each other their hands.
team-own-tactics:
  term: Tactics.
  else: >-
    Yours serve your own characters, but an ally is anyone on your side. The rival is the player of
    the opposing character involved, or else an opponent of your choice.
team-drawing:
  term: Drawing.
  else: The player who made a frag draws for it. When a side has scored, both partners draw for that.

# Scoring.

team-scoring: Scoring
team-holding:
  term: Holding a marker.
  tabletop: "Settle it by your wargame’s rules, counting the models within {distance} of it."
  else: >-
    The side with more characters within {distance} of it holds it; on a tie, neither does. A marker
    stops neither sight nor movement.
team-captains:
  term: Captains.
  else: >-
    Each player has one, marked with a token. If a rule lets both sides hold a marker against any
    number, numbers decide.
team-quarters:
  term: Quarters.
  tabletop: >-
    Two lines through the centre, square to the edges, cut the table in four. A unit is in a quarter
    if any of it is, but counts for only one.
  else: >-
    The line through the two sides’ deployment zones cuts the board, and so does the line square to
    it, halfway. A hex on a cut is in no quarter.
team-places:
  term: Places.
  else: The centre is the board’s middle hex. To be in a deployment zone, next to it is not enough.
team-cards:
  term: Cards.
  else: Objectives go by the printed front of a character’s card, and ignore minions.
team-wholly:
  term: Wholly in a zone.
  else: Every model of the unit is at least partly inside it.
team-primary-heading: Primaries
team-primary-note: Both sides score these, in the missions that list them.
team-secondary-heading: Secondaries
team-secondary-note: >-
  Each player picks their own as the mission is set up, and lays the cards face up. The points go to
  the side.
team-own-deed:
  term: Your own deed.
  tabletop: >-
    Only your own units, and the wounds that you deal, count for your secondaries. To destroy a unit
    you must deal its last wound, though your partner may help.
  else: >-
    Only your own characters, and the [damage] that you deal, count for your secondaries. To frag an
    enemy you must deal its last [damage]. What a token deals is to the credit of whoever put it there.
team-morale:
  term: Morale.
  else: A unit lost to morale is yours if you caused at least half of its casualties, rounded up.
team-counting:
  term: Counting.
  tabletop: >-
    Wounds add up over the whole game, never beyond what the victim had left. Healing takes none
    back, and what returns to play can be destroyed again.
  else: >-
    Damage adds up over the whole game, never beyond what the victim had left. Healing takes none
    back, and a character that returns can be fragged again.
team-starred:
  term: Stars.
  else: >-
    Once an enemy has scored for an unstarred secondary, it is used up for the side’s other unstarred
    ones, your partner’s included. Starred ones stack with any, unless a card says otherwise.
team-claims:
  term: Claims.
  else: >-
    A point that would use up an enemy which another of the side’s secondaries could still use waits
    until you claim it. Whatever is unclaimed is paid at the end, in the order of the picks.
team-barring:
  term: No declining.
  else: >-
    Every other point is taken at once, even if it bars someone from another secondary. Bar only as
    many as the point needs, and those already barred first.
team-traits: {tabletop: Keywords, else: Traits}
team-traits-note:
  tabletop: "Objectives sort units by these keywords, which their datasheets give: {names}."
  else: A character has every trait that its card fits.
team-stratagems-note:
  tabletop: "{@team-any-player}"
  else: "{@team-any-player} On one used in an activation, “you” is that one character."
team-any-player: >-
  Any player may use those that the mission lists, at the moment that each names, as often as they
  can pay for them.

# A mission's page.

team-board:
  term: Board.
  else: "Set up the {board} board as the map shows<, with {amount} marker{@team-s}>."
team-table:
  term: Table.
  else: >-
    Use a table of {width} by {depth}<, with {amount} marker{@team-s} as the map shows>. The
    deployment zones reach {zone} in from the long edges.
team-picks:
  term tabletop: Secondaries.
  term: Picks.
  tabletop: "Each player picks {@team-secondaries}, and names any units that a card asks for."
  amount: >-
    Each player makes one of their characters captain. Then each picks {@team-secondaries}, and names
    any characters that a card asks for.
  else: Each player makes one of their characters captain.
team-secondaries: {amount.one: 1 secondary, else: "{amount} secondaries"}
team-roll-off:
  term: Zones.
  layouts: "{@team-higher-sum} rolls a D6 for the layout, and picks one of its two zones."
  else: "{@team-higher-sum} picks a deployment zone, and the other takes the opposite one."
team-higher-sum: Every player rolls a D6, and partners add theirs up. Roll again on a tie. The higher side
team-deploy:
  term: Deployment.
  tabletop: "{what}"
  else: "{what} Deploy in or next to your zone."
team-deploy-by-player:
  tabletop: Starting with the side that didn’t pick its zone, the sides take turns to deploy one player’s whole army.
  else: Starting with the side that didn’t pick its zone, the sides take turns to deploy all of one player’s characters.
team-deploy-by-character:
  tabletop: Starting with the side that didn’t pick its zone, the sides take turns to deploy one unit, or put it in reserve.
  else: Starting with the side that didn’t pick its zone, the sides take turns to deploy one character.
team-deploy-by-side:
  tabletop: The side that didn’t pick its zone deploys both its armies, and then the other side does.
  else: The side that didn’t pick its zone deploys all its characters, and then the other side does.
team-first-turn:
  term: Going first.
  tabletop: "The side that finished deploying first says who has the first turn.{@team-stealing}"
  else: "The side that finished deploying first says who starts with the Underdog token.{@team-stealing}"
team-stealing: "< If it takes that itself, the other side rolls a D6, and steals it on a~{steal}.>"
team-underdog:
  term: Underdog.
  else: The side with the lower total [initiative] takes the Underdog token. On a tie, toss for it.
team-deploy-in-turn:
  term: Deployment.
  else: >-
    The Underdog picks an outer deployment zone, and the other side takes the opposite one. The Underdog says
    which side starts. Then the two first players, and after them their partners, each place one
    character in or next to their zone. Repeat until all are placed.
team-primaries:
  term amount.one: Primary.
  term: Primaries.
  else: "{names}."
team-stratagems:
  term amount.one: Stratagem.
  term: Stratagems.
  else: "{names}."
team-battle-ends: "The game ends after round {rounds}. Most points wins; a tie is a draw."
team-rules-note: “You” is any character.
team-layouts: Layouts and their quarters
team-layout: {die: "On {die}: zones~{zone}~and~{opposite}", else: "Zones {zone} and {opposite}"}
team-layout-row: "Layout on a {die}: zone {zone} and its opposite."
team-stone: Black stone
team-stone-note: Before you count, roll a D6 to find the black stone. The side that holds its marker scores.
team-stone-place: {markers.list: "markers {markers}", else: "marker {markers}"}
team-stone-worth: {shared: "{amount} point{@team-s} each", else: "{amount} point{@team-s}"}
team-stone-row: "on a {die}, {place} ({points})"
team-die: D6
team-marker: Marker
team-marker-on-hex: "Marker {number} is on hex {hex}."
team-marker-on-table: "Marker {number}: {left} from the left, {top} from the top."
team-key-table-zone: Deployment zone
team-key-reach: Near enough to hold it
team-key-terrain-reach: "Reach of {terrain}"
team-key-no-quarter: White hexes are in no quarter.
team-schematic: The map is schematic, and shows no terrain. Dashed lines cut the quarters; a ring is near enough to hold a marker.

# The score sheet.

team-sheet-side: "Side {number}"
team-sheet-player: Player
team-sheet-captain: {tabletop: Warlord, else: Captain}
team-sheet-command: Command points
team-sheet-secondary: Secondary
team-sheet-named: Named, and running count
team-sheet-end: End
team-sheet-total: Total
team-sheet-zone: Zone
team-sheet-first: Goes first
team-sheet-frags: Frags
team-sheet-used: Enemies used up
team-sheet-winner: Winner
team-sheet-date: Date

# Tokens.

team-cut-tokens:
  term: Team play
  else: Glue the rows to card before you cut them. Each player keeps their own command points.
team-cut-markers-hexadome:
  term: Markers
  else: A marker lies flat on its hex, on top of any terrain there.
team-cut-markers-tabletop:
  term: Markers
  else: Measure to a marker’s centre.
team-token-command: Command
