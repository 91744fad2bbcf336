name: Remote Fire does nothing from the rival's Turret
home: {tinker: [0, 0]}
away:
  characters: {parvati: [1, 0]}
  minions: {turret: [[2, -1]]}
script:
  - end
expect:
  damage: {parvati: 0}
