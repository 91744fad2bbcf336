name: Selene
accept: {tactic-count: Only the tactics that test something are here.}
initiative: 5
speed: 4
energy: 5
health: 4
defense: [green, blue]
brawn: [blue]
agility: [orange]
actions:
  # On success, each other ally at 1-4, seen or not, may be displaced once, to a hex nearer to her.
  pack-howl:
    name: Pack Howl
    cost: 1
    dice: [yellow, yellow]
    on-success:
      - displace:
          who: {several: allies, other: true, range: 1-4, needs-sight: false}
          towards: self
skills:
  # When she has 2 or more damage at the start of her activation, flip her card to Beast.
  moonturn:
    name: Moonturn
    when: my-activation-starts
    if: {self: {damage: 2+}}
    do:
      - flip: {who: self}
reverse:
  name: Beast
  initiative: 5
  speed: 5
  energy: 5
  health: 4
  defense: [green, blue]
  brawn: [red, orange]
  agility: [orange]
  attacks:
    # On success push the target 2 hexes directly away; if it can't go so far, it takes 1 damage.
    bull-rush:
      name: Bull Rush
      cost: 3
      dice: [red, orange]
      range: 1
      on-success:
        - push: {who: target, amount: 2, away-from: self, if-stopped: [damage: {who: each}]}
  skills:
    # She flips back when she goes to the infirmary.
    moonset:
      name: Moonset
      when: my-defeat
      do:
        - flip: {who: self}
