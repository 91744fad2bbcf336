name: Táowù
number: "072"
colour: "#1F7A5C"
initiative: 5
speed: 3
energy: 5
health: 2
defense: [black, black, special, special]
brawn: [special, special]
agility: [special, special]

switches:
  - spend: [special, special]
    do:
      - discard: {player: rival, tactics: 1}

actions:
  paralyzing-terror:
    name: Paralyzing Terror
    cost: 3
    dice: [blue, yellow]
    range: 1-4
    needs-sight: false
    switches:
      - spend: [block, special]
        do:
          - impose: {state: immobilized, who: {one: characters, range: 1-4, needs-sight: false}}
    always:
      - later:
          until: roll-ends
          trigger:
            when: my-action-switch-bought
            used-by: rival
            may:
              - pay: {tactics: 1}
              - counter: {}
    on-success:
      - impose: {state: immobilized, who: target}
  hallucinations:
    name: Hallucinations
    cost: 1
    dice: [blue, blue]
    switches:
      - spend: [success, special]
        do:
          - place:
              who: self
              to:
                next-to-hex:
                  range: 1-3
                  needs-sight: false
                  any-of:
                    - in: smoke
                    - holds: {one: characters, with-state: immobilized}
    on-success:
      - put: {terrain: smoke, at: {range: 0-2}}

skills:
  phantasmagorical-aura:
    name: Phantasmagorical Aura
    passive:
      - forbid: {to: yield-tactic}
