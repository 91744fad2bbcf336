# learn-to-play.pdf. A `learn-` message with the name of a kind of ledger entry tells that entry.

doc-learn-to-play: Learn to play
learn-welcome: >-
  Two players each lead a team of {team-size} fighters in an arena. You win by scoring points, and
  you score by standing in the scoring zone as a round ends. Attacks, pushes and tricks are how you
  get there, and keep the rival out.
learn-how: >-
  This booklet plays your first round for you. Set the table up as it shows, make each move that it
  tells, and turn the dice to the faces that it gives. Each rule is explained where it first
  matters. From round~2 the game is yours.
learn-components: What you play with
doc-learn-part-board:
  term: The board
  else: is made of hexes. Dark ones are blocked, and barriers fill a hex too. A zone is a group of seven.
doc-learn-part-characters:
  term: A character
  else: is a standee on the board, and a large card that lies face up before its player.
doc-learn-part-initiative:
  term: Initiative cards
  else: are the small ones, one for each character. With them you plan in secret who acts when.
doc-learn-part-tactics:
  term: Tactics
  else: are the cards of your deck and hand. Each says when it can be played, and what it does.
doc-learn-part-panels:
  term: A control panel
  else: holds your initiative cards, points and frags, and characters that are off the board.
doc-learn-part-counters:
  term: Counters
  else: mark damage on a character’s card, points, frags and the round. The Underdog token settles ties.
doc-learn-part-states:
  term: State tokens
  else: have a red side and a blue one. They lie on a character’s card, and change it for a while.
doc-learn-part-dice:
  term: Dice
  else: "come in several colours, {dice-per-colour} of each. Cards show them as lettered squares."

learn-set-board: "Put the barriers and the scoring zone marker on the board as shown. This scenario is {scenario}."
learn-set-teams: Each take a team from below, with its standees, its cards and a control panel.
learn-set-decks: >-
  Make a deck of the {standard} standard tactics and those listed for your team. This once, take the
  hand that is listed, shuffle the rest, and put the named card on top.
learn-set-underdog: "The team with the lower total [initiative] takes the Underdog token: {team}."
learn-set-zones: >-
  {team}, as the Underdog, picks zone~{zone}, which leaves zone~{opposite} to the rival. Place your
  standees as shown.
learn-set-order: Lay your initiative cards face down on your panel, in the order that is listed.
learn-order: Running order
learn-in-deck: Tactics in the deck
learn-on-top: On top of the deck
learn-in-brief: The game in brief
learn-worked: Two worked rolls
learn-worked-note: Take out the cards and dice that are named, and follow along. Nothing moves on your board yet.
doc-learn-dice:
  term: An attack
  else: >-
    needs an enemy in range and in sight. You roll the dice on its bar, and the target rolls its
    [defense]. Critical blocks come first, then switches, and then the count.
doc-learn-switch:
  term: A switch
  else: >-
    is a line on a card that starts with symbols. Spend those from your roll, and it happens at
    once, whether or not the roll succeeds. What you spend no longer counts.
doc-learn-simple:
  term: An action that is no attack
  else: meets no opposing roll. With at least one [success], you may apply its [on-success] line.
doc-learn-cover:
  term: Cover
  else: comes from a piece or a blocked hex next to you that partly hides you from the other roller.
doc-learn-state:
  term: A state token
  else: >-
    goes on the character’s card, red side up. It turns blue as that character’s activation ends,
    and leaves as the next one ends.

learn-turn: "Round 1, turn {number}"
learn-revealed: >-
  Reveal your next initiative cards: {who} has {high}~[initiative], and {other} has {low}.
  {@learn-who-says} {team} has {first} go first.
learn-who-says: {tie: "On a tie the Underdog decides.", else: "The higher decides."}
learn-legend: >-
  Each picture shows where the steps beside it leave everyone. A solid arrow is a move, a dashed one
  points at a target, and the numbers are those of the steps.
learn-activation: "starts with {amount}~[energy]"
learn-action: "{who} pays {amount}~[energy] {@learn-deed} and has {left} left."
learn-deed: {attack: "to attack {other} with {what},", else: "for {what}< on {other}>,"}
learn-covered: "{who} has cover and adds {dice}."
learn-movement-points: {spent: "That takes {@movement-points}.", else: "That gives {@movement-points}."}
learn-walked: "{who} walks {@learn-hexes}."
learn-hexes: {amount.one: 1~hex, else: "{amount}~hexes"}
learn-displaced: "{who} is displaced as the arrow shows."
learn-placed: "{who} is placed as the arrow shows."
learn-rolled: "{who} rolls{@learn-pool}{@learn-fixed}:"
learn-pool: {defense: " [defense]", agility: " [agility]", brawn: " [brawn]", else: ""}
learn-fixed: {fixed: ", and adds the symbol that is printed with the dice", else: ""}
learn-switch: "{who} spends {price} on a switch: “{text}”"
learn-skill: "{who} uses {what}: “{text}”"
learn-tactic: "{team} plays {what} for {who}: “{text}”"
learn-discarded: "{team} discards {what}."
learn-die-removed: "{other} spends [critical-block] to remove a die from the roll of {who}:"
learn-resolved:
  none: "{who} has no [success]."
  blocks: "{who} has {successes}~[success] against {blocks}~[block], which leaves {amount}."
  else: "{who} has {amount}~[success], so it works."
learn-damage: "{who} takes {amount}~[damage] (now {total}, of {health}~[health])."
learn-healed: "{who} removes {amount}~[damage] (now {total}, of {health}~[health])."
learn-frag: "{who} goes to the infirmary, and {team} gains a frag."
learn-drew: "{team} draws {@tactics}."
learn-disengaging: "{who} tries to step away from {other}."
learn-held: "{who} has to stay, and loses those movement points."
learn-imposed: "{who} receives {what}."
learn-points: "{team} has {count} in the scoring zone, and scores {amount}."
learn-underdog: "{team} takes the Underdog token."
learn-scoring-zone: "{team} moves the scoring zone marker to zone~{zone}."
learn-benched: "{who} goes to the bench."

learn-round-ends: The end of the round
learn-compare: "Your table should now be like this:"
learn-standing: "Points: {points}. Frags: {frags}. Tactics in hand: {hand}."
learn-play-on: Play on
learn-play-on-note: >-
  Move the round marker, and plan round~2 in any order you like. From here you make your own choices
  and roll the dice. The next pages have the rules of sight and the states, and the last has a whole
  round and roll: keep it beside the board. Benched characters come back as they activate, in any deployment zone but the scoring one.
learn-next-game: >-
  In your next game, draw your hands at random and choose your own zones, characters and tactics.
  The reference has the whole set-up, and more scenarios.
