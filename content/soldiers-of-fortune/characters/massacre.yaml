name: Señor Massacre
number: "051"
colour: "#A8261B"
initiative: 5
speed: 4
energy: 5
health: 4
defense: [green, black]
brawn: [blue, yellow]
agility: [orange]

switches:
  - spend: [special]
    do:
      - impose: {state: taunted, who: target}

attacks:
  te-voy-a-cascar:
    name: ¡Te voy a cascar!
    cost: 2
    dice: [red, orange, yellow]
    range: 1-1
    switches:
      - spend: [special, special]
        do:
          - cancel: {symbol: block}
    always:
      - add: {dice: [orange], if: {target: {with-state: taunted}}}

actions:
  hey-malpario:
    name: ¡Hey, malparío!
    cost: 1
    dice: [orange]
    range: 1-3
    on-success:
      - impose: {state: taunted, who: target}
  tangana:
    name: ¡Tangana!
    cost: 2
    range: 1-4
    targets: {with-state: taunted}
    always:
      - place: {who: self, to: {next-to: target}}

skills:
  regeneration:
    name: Regeneration
    when: my-activation-starts
    do:
      - heal: {who: self, amount: 1}
