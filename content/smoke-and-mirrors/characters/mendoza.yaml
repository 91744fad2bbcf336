name: Padre-Inquisidor Mendoza
number: "074"
colour: "#DDA51E"
initiative: 4
speed: 4
energy: 5
health: 3
defense: [green, blue]
brawn: [blue]
agility: [orange]

switches:
  - spend: [special]
    do:
      - heal: {who: {one: allies, range: 0-5, needs-sight: false}, amount: 1}

attacks:
  flamma-veritatis:
    name: Flamma Veritatis
    cost: 3
    dice: [red, blue, yellow]
    range: 1-4
    switches:
      - spend: [success]
        do:
          - impose: {state: burning, who: target}

actions:
  deus-vult:
    name: Deus Vult!
    cost: 2
    dice: [yellow, yellow, yellow]
    range: 1-1
    switches:
      - spend: [block]
        do:
          - impose: {state: burning, who: {one: characters, range: 1-2, needs-sight: false}}
    on-success:
      - impose: {state: burning, who: {all: enemies, in-range: true}}

skills:
  sanatur-a-deo:
    name: Sanatur a Deo
    when: my-activation-starts
    do:
      - heal: {who: {several: allies, range: 0-5, needs-sight: false}, amount: 1}
