name: Wild Bill
number: "006"
colour: "#8A5A2B"
initiative: 6
speed: 4
energy: 5
health: 4
defense: [green, blue]
brawn: [blue]
agility: [orange]

switches:
  - spend: [block, block]
    do:
      - draw: {tactics: 1}

attacks:
  twin-pistols:
    name: {en: Twin Pistols, es: Dos Pistolas, fr: Twin Pistols}
    cost: 3
    dice: [red, orange, orange, success]
    range: 2-6
    switches:
      - spend: [special, special, special]
        do:
          - repeat: {target: other, optional: true}

skills:
  gunslinger:
    name: Gunslinger
    when: before-my-roll
    roll: defense
    against: {one: enemies, range: 2-6}
    may:
      - replace: {dice: [red, orange]}
  dead-mans-hand:
    name: {en: Dead Man’s Hand, es: Mano del Hombre Muerto, fr: Dead Man’s Hand}
    when: my-switches
    roll: combat
    once-per: roll
    may:
      - pay: {tactics: 1}
      - add: {dice: [success]}
