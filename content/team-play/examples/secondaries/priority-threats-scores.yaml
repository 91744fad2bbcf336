name: Priority Threats pays for a nominee
shows: [priority-threats]
scenario: control-nexus
home:
  characters: {lunah: [2, -4], wild-bill: [0, -9]}
  secondaries: {priority-threats: [hexx3r]}
away:
  characters: {parvati: [1, -7], hexx3r: [-1, -6]}
play: [wild-bill]
script:
  - twin-pistols > hexx3r
  - roll: red S, orange S, orange blank
  - roll: blue blank, yellow blank
  - end
expect:
  home: {scores: {priority-threats: 1}}
