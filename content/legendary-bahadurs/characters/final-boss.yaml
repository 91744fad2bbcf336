name: Final Boss
number: "113"
colour: "#3D4F66"
initiative: 4
speed: 4
energy: 4
health: 4
defense: [green, blue]
brawn: [blue, yellow]
agility: [blue, yellow]

switches:
  - spend: [special, special]
    if: {target: {range: 1-2}}
    do:
      - impose: {state: stunned, who: target}

attacks:
  keep-your-eyes-open:
    name: "‘Keep Your Eyes Open’"
    cost: 2
    dice: [red, orange, yellow]
    range: 1-4
    switches:
      - spend: [block, special]
        do:
          - impose: {state: minus-2-speed, who: target}

actions:
  face-meet-fist:
    name: "‘Face, Meet Fist’"
    cost: 1
    dice: [yellow, yellow]
    range: 1
    on-success:
      - impose: {state: dazzled, who: target}
  swim-move:
    name: Swim Move
    cost: 0
    range: 1
    targets: {with-state: [stunned, dazzled, immobilized]}
    always:
      - pay: {movement-points: 1}
      - place: {who: self, to: {next-to: target}}

skills:
  i-khol:
    name: i-Khol
    when: after-my-critical-blocks
    roll: defense
    against: {one: enemies, range: 1-4}
    do:
      - cancel: {symbol: success}
