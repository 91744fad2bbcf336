name: Weathercock
initiative: 4
speed: 4
energy: 5
health: 3
defense: [green]
brawn: [blue]
agility: [blue]
actions:
  blow:
    name: Blow
    cost: 1
    always:
      - push: {who: {one: enemies}, away-from: self, amount: 2}
skills:
  veer: {name: Veer, when: after-my-action, do: [flip: {who: self}]}
reverse:
  actions:
    blow: {name: Blow, cost: 1, always: [push: {who: {one: enemies}, away-from: self}]}
  name: Weathercock
  initiative: 4
  speed: 6
  energy: 5
  health: 3
  defense: [green]
  brawn: [blue]
  agility: [blue]
  skills:
    veer-back: {name: Veer Back, when: after-my-action, do: [flip: {who: self}]}
