name: Tinker
accept: {tactic-count: Only the tactics that test something are here.}
initiative: 4
speed: 4
energy: 5
health: 3
defense: [green, blue]
brawn: [blue]
agility: [orange]
switches:
  # Put a Mine token on a free adjacent hex (at most 3 on the board).
  - spend: [block, special]
    do:
      - put: {terrain: mine, at: {range: 1, free: true}, limit: 3}
actions:
  # Put a Turret on a free hex in range. If you already have one, remove the old one first.
  deploy-turret:
    name: Deploy Turret
    cost: 2
    range: 1-2
    targets: none
    always:
      - dismiss: {who: {all: allies, minion: turret}}
      - put: {minion: turret, at: {in-range: true}}
skills:
  # At the end of her activation, her Turret deals 1 damage to one enemy at 1-3 that it can see.
  remote-fire:
    name: Remote Fire
    when: my-activation-ends
    do:
      - damage: {who: {one: enemies, range: 1-3, from: {one: allies, minion: turret}}}
