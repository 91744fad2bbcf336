name: Bìxié
number: "094"
colour: "#B23A48"
initiative: 5
speed: 3
energy: 3
health: 3
defense: [blue, yellow]
brawn: [blue, yellow]
agility: [yellow]

switches:
  - spend: [block, special]
    do:
      - place: {who: self, to: {next-to-hex: {range: 1, free: false}}}

attacks:
  celestial-wind:
    name: Celestial Wind
    cost: 2
    dice: [orange, blue, yellow]
    range: 1-6
    switches:
      - spend: [success, special]
        do:
          - place: {who: self, to: {next-to: target}}
      - spend: [block, block, block]
        do:
          - gain: {action-points: 1}

actions:
  emperors-light:
    name: Emperor’s Light
    cost: 1
    dice: [orange, yellow]
    range: 1-4
    on-success:
      - impose: {state: marked, who: target}
  doumus-gift:
    name: Doumu’s Gift
    cost: 1
    range: 1-3
    targets: none
    always:
      - place: {who: self, to: {next-to-hex: {blocked: true, in-range: true}}}

skills:
  yis-vision:
    name: Yi’s Vision
    passive:
      - ignore: {what: smoke}
