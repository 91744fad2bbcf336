name: Shona steps back, and must then use Broadsword on that enemy
shows: [shona.defense-at-a-distance]
home: {shona: [-1, 1]}
away: {8-ball: [0, 0], lunah: [-4, 4]}
script:
  - use defense-at-a-distance
  - options: ["-2,2", "-2,1", "-1,2"]     # the other two are still next to him
  - -2,2
  - broadsword > 8-ball                   # both are the only options
  - roll: red blank, orange blank
  - roll: green blank, blue blank
  - offered: [end, move, hit-the-blade]
expect:
  damage: {8-ball: 2}
  action-points: 2
