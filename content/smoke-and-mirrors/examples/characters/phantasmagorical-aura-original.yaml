name: Under the original rules, fragging Táowù draws nothing and fragging his ally draws one
shows: [taowu.phantasmagorical-aura]
rules: original
home:
  characters: {8-ball: [0, 0]}
  deck: [dodge, focus, take-aim]
away:
  characters:
    taowu: [1, 0]
    parvati: {at: [-1, 1], damage: 2}
script:
  - eat-my-fa-jing > taowu
  - roll: orange S, blue S
  - roll: black blank, black blank
  - expect: {home: {frags: 1, hand: []}}
  - eat-my-fa-jing > parvati
  - roll: orange S, blue blank
  - roll: green blank, blue blank
expect:
  home: {frags: 2, hand: [dodge]}
