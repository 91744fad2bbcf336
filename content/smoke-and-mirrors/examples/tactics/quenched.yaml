name: Quenched heals all his damage after a frag, the defender's last blow included
shows: [quenched]
home:
  characters:
    murtair: {at: [0, 0], damage: 3}
  hand: [quenched]
away:
  characters:
    parvati: {at: [1, 0], damage: 1}
script:
  - claw-swipe > parvati
  - roll: red S, orange S
  - roll: green blank, blue S
  - expect: {damage: {murtair: 4}}
  - play quenched
expect:
  at: {parvati: infirmary}
  damage: {murtair: 0}
