name: Dart
number: "091"
colour: "#3F6B35"
initiative: 5
speed: 4
energy: 5
health: 2
defense: [blue, yellow]
brawn: [blue]
agility: [orange]

switches:
  - spend: [block]
    do:
      - cancel: {symbol: block}

attacks:
  silent-death:
    name: "‘Silent Death’"
    cost: 3
    dice: [red, yellow, black]
    range: 2-7
    switches:
      - spend: [special, special]
        do:
          - impose: {state: poisoned, who: target}
    always:
      - add: {dice: [orange], if: {not: {target: {sees: self}}}}

actions:
  dendro-nanoids:
    name: Dendro-nanoids
    cost: 2
    dice: [yellow, yellow]
    range: 0-5
    on-success:
      - pay: {state: any, from: target}
      - damage: {who: target}

skills:
  camouflage:
    name: Camouflage
    when: my-activation-ends
    if: {none: {one: enemies, range: 1}}
    may:
      - impose: {state: hidden, who: self}
