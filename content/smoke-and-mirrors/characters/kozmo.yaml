name: Kozmo
number: "071"
colour: "#343C94"
initiative: 4
speed: 3
energy: 5
health: 4
defense: [green, blue, yellow]
brawn: [green, black]
agility: [yellow]

switches:
  - spend: [block, special]
    do:
      - put: {terrain: smoke, at: {range: 0-5, needs-sight: false}}

attacks:
  supernova:
    name: Supernova
    cost: 2
    dice: [red, blue, black]
    range: 1-2
    switches:
      - spend: [special]
        do:
          - impose: {state: burning, who: {all: enemies, range: 1}}

actions:
  meteoric-charge:
    name: Meteoric Charge
    cost: 3
    always:
      - gain: {movement-points: 5}
      - modify-pool: {roll: agility, to: [red, orange, orange], until: activation-ends}
  nebula:
    name: Nebula
    cost: 1
    dice: [orange, yellow]
    range: 0-5
    needs-sight: false
    targets: none
    on-success:
      - put: {terrain: smoke, at: {in-range: true}}

skills:
  multispectral-visor:
    name: Multispectral Visor
    passive:
      - ignore: {what: smoke}
      - modify-pool:
          roll: attack
          add: [orange]
          against: {all: pieces, any-of: [{with-state: dazzled}, {in: smoke}]}
