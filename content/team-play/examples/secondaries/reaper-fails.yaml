name: Reaper counts no enemy that scored for Marked for Death
scenario: control-nexus
home:
  characters: {lunah: [2, -4], wild-bill: [0, -9]}
  secondaries: {reaper: [], marked-for-death: [parvati]}
away:
  characters: {parvati: [1, -7], hexx3r: [-1, -6]}
play: [lunah, wild-bill]
script:
  - called-shot > parvati
  - roll: red S, orange S
  - roll: green blank, blue blank
  - marked-for-death
  - end
  - twin-pistols > hexx3r
  - roll: red S, orange S, orange blank
  - roll: blue blank, yellow blank
  - end
expect:
  home: {frags: 2, scores: {reaper: 0, marked-for-death: 1}}
