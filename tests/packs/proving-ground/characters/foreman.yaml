name: Foreman
initiative: 2
speed: 3
energy: 5
health: 4
defense: [black]
brawn: [blue]
agility: [orange]

actions:
  get-to-it:
    name: Get to It
    cost: 1
    always:
      - perform: {who: {one: allies, other: true}, action: attacks}

skills:
  tea-break:
    name: Tea Break
    when: my-actions-start
    may:
      - heal: {who: self, amount: 1}
  bad-back:
    name: Bad Back
    when: my-actions-start
    do:
      - damage: {who: self, amount: 1}
  second-thoughts:
    name: Second Thoughts
    when: my-switches
    roll: defense
    do:
      - add: {dice: [block]}
  third-thoughts:
    name: Third Thoughts
    when: my-switches
    roll: defense
    do:
      - cancel: {who: self, symbol: block}
