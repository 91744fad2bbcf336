name: Major Lunah
number: "003"
colour: "#4F6D2A"
initiative: 5
speed: 4
energy: 5
health: 3
defense: [green, blue]
brawn: [yellow]
agility: [orange]

switches:
  - spend: [special, special]
    do:
      - cancel: {symbol: block}

attacks:
  called-shot:
    name: {en: Called Shot, es: Disparo Apuntado, fr: Called Shot}
    cost: 3
    dice: [red, orange, success]
    range: 3-8

actions:
  suppressive-fire:
    name: {en: Suppressive Fire, es: Fuego de Supresión, fr: Suppressive Fire}
    cost: 2
    dice: [orange, yellow]
    range: 3-8
    switches:
      - spend: [block, special]
        do:
          - damage: {who: target, amount: 1}
    on-success:
      - impose: {state: minus-2-speed, who: target}

skills:
  marksmanship:
    name: {en: Marksmanship, es: Puntería, fr: Marksmanship}
    passive:
      - deny-cover: {who: {all: enemies}, against: self}
  veteran-sniper:
    name: {en: Veteran Sniper, es: Francotiradora Experta, fr: Veteran Sniper}
    when: before-my-roll
    roll: combat
    may:
      - convert: {from: black, to: orange, amount: any}
