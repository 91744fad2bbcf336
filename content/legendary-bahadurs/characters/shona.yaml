name: Shona Carano
number: "111"
colour: "#8A2432"
initiative: 4
speed: 4
energy: 5
health: 4
defense: [blue, yellow]
brawn: [blue]
agility: [orange]

switches:
  - spend: [block, special]
    do:
      - turn: {who: self, amount: 1}

attacks:
  broadsword:
    name: Broadsword
    cost: 3
    dice: [red, orange, success, success]
    range: 2
    switches:
      - spend: [special]
        if: {target: {health: 0-4}}
        do:
          - displace: {who: target}
  hit-the-blade:
    name: Hit the Blade
    cost: 2
    dice: [green, orange, yellow]
    range: 1-2
    switches:
      - spend: [block]
        do:
          - displace: {who: self}
      - spend: [success, success]
        do:
          - displace: {who: target}

skills:
  defense-at-a-distance:
    name: Defense at a Distance
    when: my-actions-start
    may:
      - choose: {who: {one: enemies, range: 1}}
      - displace:
          who: self
          then:
            - require: {to: act, action: broadsword, at: chosen, timing: next-action, until: activation-ends}
