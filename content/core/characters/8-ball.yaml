name: 8-Ball
number: "002"
colour: "#C75B12"
initiative: 4
speed: 4
energy: 5
health: 5
defense: [green, blue]
brawn: [blue, blue]
agility: [orange, orange]

switches:
  - spend: [block, special]
    do:
      - displace: {who: self}

attacks:
  eat-my-fa-jing:
    name: {en: Eat my Fa Jing!, es: ¡Traga Fa Jing!, fr: Eat my Fa Jing!}
    cost: 2
    dice: [orange, blue]
    range: 1-3
    switches:
      - spend: [special]
        do:
          - displace: {who: target}

actions:
  be-water-dude:
    name: Be water, Dude
    cost: 3
    dice: [orange, blue]
    range: 1-2
    on-success:
      - place: {who: target, to: {next-to: self}}
