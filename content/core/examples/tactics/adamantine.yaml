name: Adamantine cancels every success against Maximus, but not a critical one
shows: [adamantine]
home: {lunah: [0, 0]}
away:
  characters: {maximus: [-3, 3]}
  hand: [adamantine]
script:
  - called-shot > maximus
  - roll: red CS, orange SS!
  - roll: green blank, blue blank
  - away: play adamantine
expect:
  damage: {maximus: 1}
