name: Priority Threats with a fast, a supporting, a tough and a quick enemy
shows: [priority-threats]
scenario: control-nexus
home:
  characters: {lunah: [2, -4], wild-bill: [0, -9]}
  secondaries: {priority-threats: [parvati, hexx3r, 8-ball, mushashi]}
away:
  characters: {parvati: [1, -7], hexx3r: [-1, -6]}
  partner: {8-ball: [3, -7], mushashi: [-2, -7]}
play: [lunah, wild-bill, objectives, recovery, round-starts, lunah, wild-bill]
script:
  - called-shot > parvati
  - roll: red S, orange S
  - roll: green blank, blue blank
  - end
  - twin-pistols > hexx3r
  - roll: red S, orange S, orange blank
  - roll: blue blank, yellow blank
  - end
  - called-shot > 8-ball
  - roll: red SS!, orange SS!
  - roll: green blank, blue blank
  - end
  - twin-pistols > mushashi
  - roll: red S, orange S, orange S
  - roll: green blank, blue blank
  - end
expect:
  home: {scores: {priority-threats: 4}}
