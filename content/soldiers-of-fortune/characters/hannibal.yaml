name: Hannibal
number: "054"
colour: "#56622B"
initiative: 5
speed: 4
energy: 5
health: 3
defense: [green, blue]
brawn: [blue]
agility: [orange]

attacks:
  coordinated-assault:
    name: Coordinated Assault
    cost: 2
    dice: [red]
    range: 1-4
    always:
      - add: {dice: [orange], times: {per: {all: allies, sees: target}}}

actions:
  programmed-strategy:
    name: Programmed Strategy
    cost: 3
    always:
      - perform: {who: {one: allies}, except: move, max-cost: 2}

skills:
  pointman:
    name: Pointman
    when: before-ally-roll
    roll: attack
    against: {one: enemies}
    if: {self: {sees: target}}
    may:
      - add: {who: that, dice: [orange]}
