name: Murtair
number: "073"
colour: "#6B3F35"
initiative: 3
speed: 5
energy: 5
health: 5
defense: [blue, black]
brawn: [green]
agility: [special]

switches:
  - spend: [special, special]
    if: {target: {range: 1}}
    do:
      - cancel: {symbol: block}

attacks:
  bite:
    name: Bite
    cost: 3
    dice: [red, orange, orange]
    range: 1-1
    always:
      - pay: {action-points: any}
      - add: {dice: [success], times: that-much}
  claw-swipe:
    name: Claw Swipe
    cost: 2
    dice: [red, orange]
    range: 1-1
    switches:
      - spend: [block, special]
        do:
          - displace: {who: target}

actions:
  super-jump:
    name: Super-Jump
    cost: 2
    range: 1-3
    needs-sight: false
    targets: none
    always:
      - place: {who: self, to: {in-range: true}, if: {none: {one: enemies, range: 1}}}

skills:
  fury:
    name: Fury
    passive:
      - modify: {attribute: initiative, by: {per: damage}}
