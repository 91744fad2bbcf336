name: Only the active character has movement points, so nobody else is given a Move
home: {characters: {parvati: [0, 0], lunah: [0, 1]}, hand: [hurry]}
away: {hexx3r: [-9, 9]}
script:
  - not-offered: [play hurry]   # Suppressive Fire has no target, and Contender costs 3
  - end
