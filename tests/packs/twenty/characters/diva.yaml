name: Diva
accept: {tactic-count: Only the tactics that test something are here.}
initiative: 5
speed: 4
energy: 5
health: 3
defense: [green, blue]
brawn: [blue]
agility: [orange]
skills:
  # Enemies at 1-2 of her must pay 1 more action point for attacks that don't target her.
  spotlight:
    name: Spotlight
    passive:
      - modify:
          who: {all: enemies, range: 1-2}
          attribute: cost
          action: attacks
          against: {all: pieces, other: true}
          by: 1
  # She counts as two characters in the scoring zone while she has no damage.
  crowd-favourite:
    name: Crowd Favourite
    passive:
      - modify: {attribute: presence, by: 1, if: {self: {zone: scoring, damaged: false}}}
  # Once a round, when an enemy ends a step of movement at 2-4 in her sight, she may make an opposed
  # roll, two yellow dice against its agility; on success it loses its remaining movement points.
  dont-walk-out:
    name: Don’t Walk Out on Me
    when: enemy-movement
    of: {range: 2-4}
    once-per: round
    may:
      - contest:
          dice: [yellow, yellow]
          against: that
          pool: agility
          on-success:
            - lose: {who: that, movement-points: all}
