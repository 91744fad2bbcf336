name: Maximus
number: "008"
colour: "#1F55A8"
initiative: 4
speed: 3
energy: 5
health: 7
defense: [green, blue, block]
brawn: [green, blue]
agility: [critical-success]

switches:
  - spend: [block, special]
    do:
      - impose: {state: taunted, who: target}

attacks:
  jotums-shield:
    name: {en: Jotum’s Shield, es: Escudo de Jotum, fr: Jotum’s Shield}
    cost: 3
    dice: [red, blue, black]
    range: 1-1
    switches:
      - spend: [special, special]
        do:
          - displace: {who: target}

skills:
  get-behind-me:
    name: Get behind me!
    when: ally-damage-incoming
    of: {range: 1}
    may:
      - redirect: {to: self}
  implacable:
    name: Implacable
    when: ally-defense-declared
    of: {other: true}
    may:
      - displace: {who: self}
