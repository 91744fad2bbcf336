name: The primaries pay at the end of the turn and of the round
shows: [hold-and-destroy]
scenario: control-nexus
home:
  characters: {lunah: [2, -4], wild-bill: [0, -9]}
away:
  characters: {parvati: [1, -7], hexx3r: [0, 0]}
play: [lunah, home-turn-ends, away-turn-ends, objectives]
script:
  - called-shot > parvati
  - roll: red S, orange S
  - roll: green blank, blue blank
  - end
expect:
  home: {holds: [3], points: 3}  # a marker and a frag in its turn, then more frags
  away: {holds: [5], points: 1}  # a marker in its turn; the markers are level
