name: Koorie Queen
number: "112"
colour: "#B8612A"
initiative: 5
speed: 4
energy: 5
health: 3
defense: [blue, yellow, special]
brawn: [orange]
agility: [yellow, yellow, success]

switches:
  - spend: [special, special]
    do:
      - may:
          - impose: {state: hidden, who: self}
      - displace: {who: self}

attacks:
  boomerang:
    name: Boomerang
    cost: 3
    dice: [red, blue, yellow, yellow]
    range: 2-6
    switches:
      - spend: [block, special]
        do:
          - perform: {who: self, action: bounce, afterwards: true, range: 1-3, needs-sight: false, from: target}

actions:
  bounce:
    name: Bounce
    cost: 2
    dice: [orange, yellow]
    range: 1-4
    switches:
      - spend: [block, special]
        do:
          - damage: {who: target}
    on-success:
      - impose: {state: dazzled, who: target}

skills:
  feral-spirit:
    name: Feral Spirit
    when: my-actions-start
    if: {none: {one: enemies, is: characters, range: 1-3}}
    do:
      - impose: {state: hidden, who: self}
