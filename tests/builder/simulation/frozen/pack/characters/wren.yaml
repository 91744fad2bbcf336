name: Wren
initiative: 6
speed: 5
energy: 5
health: 3
defense: [grey]
brawn: [grey]
agility: [gold, gold]
switches:
  - spend: [special]
    do:
      - displace: {who: self}
attacks:
  sling:
    name: Sling
    cost: 2
    dice: [gold, gold]
    range: 2-6
skills:
  breather:
    name: Breather
    when: my-activation-starts
    may:
      - heal: {who: self, amount: 1}
