name: Tinker
initiative: 3
speed: 3
energy: 4
health: 4
defense: [green]
brawn: [blue]
agility: [orange]

attacks:
  wrench:
    name: Wrench
    cost: 2
    dice: [green, red]
    range: 1-2
    always:
      - pay: {action-points: any}
      - add: {dice: [success], times: that-much}
  backfire:
    name: Backfire
    cost: 1
    dice: [orange]
    range: 1-2
    switches:
      - spend: [special]
        do:
          - damage: {who: target, amount: 1}
    always:
      - add: {dice: [black]}
      - impose: {state: rusted, who: self}
  zap:
    name: Zap
    cost: 1
    dice: [red, orange]
    range: 1-2
    switches:
      - spend: [success]
        do:
          - impose: {state: poisoned, who: target}

actions:
  deploy:
    name: Deploy
    cost: 1
    always:
      - put: {minion: drone, at: {range: 1}}
  hush:
    name: Hush
    cost: 1
    range: 1-3
    always:
      - impose: {state: silenced, who: target}

skills:
  wound-up:
    name: Wound Up
    passive:
      - modify: {attribute: energy, by: 1}
