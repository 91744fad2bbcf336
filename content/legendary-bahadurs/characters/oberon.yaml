name: Oberon
number: "114"
colour: "#5B3C88"
initiative: 6
speed: 5
energy: 5
health: 2
defense: [blue, black]
brawn: [blue]
agility: [orange]

switches:
  - spend: [block, special]
    do:
      - draw: {tactics: 1}

actions:
  youll-remember-when-dreaming:
    name: "‘You’ll remember when dreaming’"
    cost: 3
    dice: [orange, yellow]
    on-success:
      - take: {tactics: 1, from: deck}
  youll-forget-when-waking:
    name: "‘You’ll forget when waking’"
    cost: 2
    dice: [orange, yellow]
    range: 1-5
    needs-sight: false
    switches:
      - spend: [block, special]
        do:
          - impose: {state: silenced, who: {one: pieces, range: 1-5, needs-sight: false}}
      - spend: [special, special]
        do:
          - choose: {who: {one: characters, range: 1-4, needs-sight: false}}
          - either:
              - impose: {state: stunned, who: chosen}
              - impose: {state: dazzled, who: chosen}
    on-success:
      - impose: {state: silenced, who: target}

skills:
  im-hope:
    name: "‘I’m Hope’"
    when: before-ally-roll
    roll: action
    once-per: roll
    may:
      - pay: {tactics: 1}
      - add: {who: that, dice: [yellow]}
