name: Priority Threats pays for nobody else
scenario: control-nexus
home:
  characters: {lunah: [2, -4], wild-bill: [0, -9]}
  secondaries: {priority-threats: [hexx3r]}
away:
  characters: {parvati: [1, -7], hexx3r: [-1, -6]}
play: [lunah]
script:
  - called-shot > parvati
  - roll: red S, orange S
  - roll: green blank, blue blank
  - end
expect:
  home: {scores: {priority-threats: 0}}
