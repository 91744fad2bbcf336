name: Prysm
number: "092"
colour: "#B5872A"
initiative: 6
speed: 4
energy: 5
health: 4
defense: [green, yellow, yellow]
brawn: [yellow]
agility: [yellow, block]

switches:
  - spend: [special, special]
    if: {target: {range: 1-5, needs-sight: false}}
    do:
      - cancel: {symbol: success}
  - spend: [block, special]
    do:
      - impose: {state: taunted, who: {one: enemies, range: 1-3, needs-sight: false}}

attacks:
  gamma-radiation:
    name: Gamma Radiation
    cost: 3
    dice: [orange, blue, yellow]
    range: 1-2

skills:
  pulsing-light:
    name: Pulsing Light
    passive:
      - require:
          who: {all: enemies, range: 1-5, needs-sight: false, with-state: taunted, imposed-by: self}
          to: attack
          at: self
          timing: whenever-able
  guiding-light:
    name: Guiding Light
    when: my-activation-ends
    do:
      - impose: {state: marked, who: self}
