name: An ally that is not active is given its other actions
shows: [hurry]
home: {characters: {lunah: [0, 1], parvati: {at: [0, 0], damage: 1}}, hand: [hurry]}
away: {hexx3r: [-9, 9]}
script:
  - play hurry
  - options: [reset, medikit]
  - medikit > parvati
  - roll: orange S
  - apply
expect:
  damage: {parvati: 0}
