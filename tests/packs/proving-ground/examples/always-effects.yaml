name: An `always` effect changes the pool before the roll, and applies after a failed one too
shows: [tinker.backfire]
home: {tinker: [0, 0]}
away: {8-ball: [1, 0]}
script:
  - backfire > 8-ball
  - roll: orange blank, black blank
  - roll: green blank, blue S
expect:
  damage: {tinker: 1}  # not 2: Rusted arrives after the damage
  states: {tinker: [rusted]}
