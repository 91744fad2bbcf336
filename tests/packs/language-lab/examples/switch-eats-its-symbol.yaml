name: A switch is not offered if its price takes the only symbol that it would change
shows: [tinker.switches-1, tinker.rivet]
home: {tinker: [-2, 2]}
away: {8-ball: [0, 0]}
script:
  - rivet
  - roll: orange SS!, orange blank, yellow S!!
  - roll: green blank, blue blank
  - buy switches-1             # one special is left, and is not offered again
expect:
  damage: {8-ball: 4}
