name: Gata
number: "004"
colour: "#C2277E"
initiative: 7
speed: 5
energy: 5
health: 2
defense: [blue, black]
brawn: [yellow]
agility: [red, orange]

switches:
  - spend: [special, special]
    do:
      - displace: {who: self}
  - spend: [special, special]
    if: {target: {range: 1}}
    do:
      - cancel: {symbol: success}

actions:
  misdirection:
    name: {en: Misdirection, es: Distracción, fr: Misdirection}
    cost: 1
    dice: [orange, yellow]
    range: 1-1
    on-success:
      - impose: {state: dazzled, who: target}
  freerun:
    name: Freerun
    cost: 0
    range: 1-1
    always:
      - pay: {movement-points: 1}
      - place: {who: self, to: {next-to: target}}

skills:
  feline-reflexes:
    name: Feline Reflexes
    passive:
      - modify-pool: {roll: defense, to: [blue, black, yellow], against: {all: enemies, range: 1}}
