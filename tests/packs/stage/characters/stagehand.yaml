name: Stagehand
initiative: 5
speed: 4
energy: 5
health: 3
defense: [green, orange]
brawn: [green, orange]
agility: [green, orange]
switches:
  - {spend: [special], do: [score: {}]}
  - {spend: [block], do: [damage: {who: target}]}
attacks:
  jab:
    name: Jab
    cost: 1
    dice: [red, yellow]
    range: 1-8
    switches: [{spend: [special], do: [score: {}]}]
actions:
  coax:
    name: Coax
    cost: 1
    dice: [red, yellow]
    range: 0-8
    switches: [{spend: [special], do: [damage: {who: target}]}]
  taunt: {name: Taunt, cost: 1, range: 0-8, targets: {health: 3}, always: [score: {}]}
  fret: {name: Fret, cost: 1, dice: [red, yellow], switches: [{spend: [special], do: [score: {}]}]}
  spar:
    name: Spar
    cost: 1
    range: 1-8
    always:
      - either:
          - contest: {dice: [red], against: target, pool: brawn, on-success: [score: {}]}
          - contest: {dice: [red], against: target, pool: agility, on-success: [score: {}]}
  sting: {name: Sting, cost: 1, always: [damage: {who: {one: pieces}}]}
  mend: {name: Mend, cost: 1, always: [heal: {who: {one: pieces}}]}
  shove: {name: Shove, cost: 1, always: [displace: {who: {one: pieces}}]}
  carry: {name: Carry, cost: 1, always: [place: {who: {one: pieces}, to: {range: 1-3}}]}
  glare: {name: Glare, cost: 1, always: [impose: {who: {one: characters}, state: marked}]}
  prompt:
    name: Prompt
    cost: 1
    always: [perform: {who: {one: pieces, other: true}, except: [prompt]}]
reverse:
  name: Understudy
  initiative: 5
  speed: 4
  energy: 5
  health: 3
  defense: [green]
  brawn: [green]
  agility: [green]
