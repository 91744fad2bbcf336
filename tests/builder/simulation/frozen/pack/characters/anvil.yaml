name: Anvil
initiative: 3
speed: 3
energy: 5
health: 4
defense: [grey, grey]
brawn: [gold, grey]
agility: [gold]
attacks:
  hammer:
    name: Hammer
    cost: 3
    dice: [gold, gold, gold]
    range: 1-2
    switches:
      - spend: [special]
        do:
          - impose: {state: winded, who: target}
