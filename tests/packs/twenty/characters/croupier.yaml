name: Croupier
accept: {tactic-count: Only the tactics that test something are here.}
initiative: 6
speed: 4
energy: 5
health: 3
defense: [green, blue]
brawn: [blue]
agility: [orange]
attacks:
  # One more yellow die for each tactic you hold more than the rival, up to 2.
  # If it deals no damage, discard a tactic at random.
  all-in:
    name: All In
    cost: 3
    dice: [orange, orange]
    range: 1-5
    always:
      - add: {dice: [yellow], times: {per: tactic-in-hand, beyond: {per: rival-tactic}, max: 2}}
      - discard: {at-random: true, if: {count: {per: damage-dealt}, is: 0}}
actions:
  # On success look at the top three tactics of your deck, take one and put the others at the bottom.
  cut-the-deck:
    name: Cut the Deck
    cost: 1
    dice: [yellow, yellow]
    on-success:
      - take: {from: deck, top: 3}
