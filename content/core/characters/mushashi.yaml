name: Miyamoto Mushashi
number: "001"
colour: "#B3202C"
initiative: 6
speed: 5
energy: 5
health: 4
defense: [green, blue]
brawn: [blue, orange]
agility: [orange, yellow]

switches:
  - spend: [block]
    if: {target: {range: 1}}
    do:
      - add: {dice: [success]}

attacks:
  ken-no-sen:
    name: Ken No Sen
    cost: 3
    dice: [red, orange, blue]
    range: 1-1
    switches:
      - spend: [block, special, special]
        do:
          - repeat: {}

skills:
  kaze-tachinu:
    name: Kaze Tachinu
    when: my-damage-dealt
    may:
      - displace: {who: self, amount: that-much}
