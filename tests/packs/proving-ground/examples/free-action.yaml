name: A free action has no extra payment when its performer isn't the active character
shows: [foreman.get-to-it, tinker.wrench]
home: {foreman: [-1, 0], tinker: [0, 0]}
away: {8-ball: [1, 0]}
script:
  - pass  # Tea Break
  - get-to-it > tinker > wrench > 8-ball
  - roll: green blank, red S
  - roll: green blank, blue blank
expect:
  damage: {8-ball: 1}
  active: foreman
  action-points: 4
