name: Eclypse
number: "093"
colour: "#3B3560"
initiative: 5
speed: 5
energy: 5
health: 3
defense: [blue, black]
brawn: [blue, yellow]
agility: [orange, yellow]

switches:
  - spend: [success]
    do:
      - impose: {state: marked, who: target}

attacks:
  black-lightning:
    name: Black Lightning
    cost: 2
    dice: [orange, orange, yellow]
    range: 2-5
    switches:
      - spend: [special, special]
        do:
          - impose: {state: dazzled, who: target}

actions:
  moon-cycle:
    name: Moon Cycle
    cost: 1
    dice: [blue, yellow]
    range: 1-4
    switches:
      - spend: [special, special]
        do:
          - turn: {who: {one: pieces, range: 1-4}, amount: 1}
    on-success:
      - turn: {who: target, amount: 1}

skills:
  penumbra:
    name: Penumbra
    when: my-activation-ends
    do:
      - impose: {state: hidden, who: {one: allies, range: 1}}
