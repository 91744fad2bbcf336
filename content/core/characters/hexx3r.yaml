name: hEXx3r
number: "007"
colour: "#6A35B0"
initiative: 5
speed: 4
energy: 5
health: 3
defense: [blue, yellow]
brawn: [blue, yellow]
agility: [yellow, yellow]

switches:
  - spend: [block, special]
    do:
      - displace: {who: self}

actions:
  gotcha:
    name: Gotcha!
    cost: 2
    dice: [yellow, yellow]
    range: 1-3
    switches:
      - spend: [block, special]
        do:
          - impose: {state: minus-2-speed, who: target}
    on-success:
      - impose: {state: immobilized, who: target}
  vade-retro:
    name: Vade Retro
    cost: 1
    dice: [yellow, yellow, yellow]
    range: 1-4
    on-success:
      - displace: {who: target}
