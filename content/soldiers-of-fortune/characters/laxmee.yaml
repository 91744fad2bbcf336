name: Laxmee
number: "053"
colour: "#9B2FA0"
initiative: 5
speed: 4
energy: 5
health: 2
defense: [yellow, yellow, black]
brawn: [blue]
agility: [orange, special]

switches:
  - spend: [special, special]
    if: {self: {active: true}}
    do:
      - gain: {movement-points: 1}

actions:
  d-buff3r:
    name: D/BUff3r
    cost: 1
    dice: [yellow, yellow, yellow]
    range: 0-5
    needs-sight: false
    switches:
      - spend: [block, special, special, special]
        do:
          - impose: {state: stunned, who: {one: characters, range: 1-4, needs-sight: false}}
      - spend: [special, special, special, special]
        do:
          - impose: {state: focused, who: {one: characters, range: 0-4, needs-sight: false}}
    on-success:
      - either:
          - impose: {state: stunned, who: target}
          - impose: {state: focused, who: target}
  purge-92:
    name: Purge ’92
    cost: 1
    dice: [orange, yellow]
    range: 0-5
    needs-sight: false
    on-success:
      - clear: {who: target, amount: 1}

skills:
  fairy-dust:
    name: Fairy Dust
    when: ally-actions-start
    do:
      - for-each:
          who: {all: allies}
          do:
            - may:
                - pay: {state: focused, from: each}
                - clear: {who: each, amount: 1, except: focused}
