name: Parvati
number: "005"
colour: "#0E8585"
initiative: 4
speed: 5
energy: 5
health: 3
defense: [green, blue]
brawn: [blue]
agility: [orange]

switches:
  - spend: [special]
    do:
      - impose: {state: plus-2-initiative, who: self}

attacks:
  submachine-guns-akimbo:
    name: Submachine Guns Akimbo
    cost: 2
    dice: [orange, orange, yellow]
    range: 2-6

actions:
  reset:
    name: Reset
    cost: 2
    dice: [orange, yellow]
    range: 0-5
    on-success:
      - clear: {who: target}
  medikit:
    name: MediKit
    cost: 1
    dice: [orange]
    range: 0-5
    on-success:
      - heal: {who: target, amount: 1}
