name: Defense at a Distance is not offered when Broadsword could not follow
home:
  characters: {shona: {at: [-1, 1], states: [dazzled]}}
away: {8-ball: [0, 0]}
script:
  - offered: [end, move]
