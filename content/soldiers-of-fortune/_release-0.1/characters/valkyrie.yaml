name: Valkyrie
number: "052"
colour: "#2B7BB0"
initiative: 5
speed: 4
energy: 5
health: 4
defense: [green, blue]
brawn: [blue]
agility: [orange, blue]

switches:
  - spend: [block, block]
    do:
      - add: {dice: [success]}

attacks:
  charge-of-the-valkyrie:
    name: Charge of the Valkyrie
    cost: 3
    dice: [red]
    range: 1-2
    always:
      - add:
          dice: [orange]
          times: {per: movement-spent, max: 3}
          if: {self: {active: true}}
      - later:
          until: roll-ends
          trigger:
            when: after-my-critical-blocks
            do:
              - cancel: {symbol: block}
      - may:
          - displace: {who: self, to: {next-to: target}}

actions:
  frostbite:
    name: Frostbite
    cost: 2
    dice: [blue, yellow]
    range: 1-1
    on-success:
      - impose: {state: immobilized, who: {all: enemies, in-range: true}}

skills:
  benediction-of-freyja:
    name: Benediction of Freyja
    passive:
      - modify-pool:
          add: [blue]
          times: {per: {all: enemies, range: 1, with-state: immobilized}}
  benediction-of-thor:
    name: Benediction of Thor
    passive:
      - forbid: {to: be-moved, against: {all: enemies}}
