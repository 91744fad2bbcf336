name: A resource lasts through the infirmary
home: {parvati: [-2, 2]}
away:
  characters: {tinker: {at: [0, 0], damage: 2, resources: {charge: 2}}}
script:
  - contender
  - roll: orange S
  - roll: green blank, blue blank
expect:
  at: {tinker: infirmary}
  resources: {tinker: {charge: 2}}
