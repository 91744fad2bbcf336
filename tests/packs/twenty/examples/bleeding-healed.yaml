name: Healing removes Bleeding instead of damage
home:
  parvati: [0, 0]
  selene: {at: [1, 0], damage: 1, states: [bleeding]}
away: {lunah: [-3, 3]}
script:
  - medikit > selene
  - roll: orange S
  - apply
expect:
  damage: {selene: 1}
  states: {selene: []}
