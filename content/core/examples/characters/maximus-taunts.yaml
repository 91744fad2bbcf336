name: Maximus taunts his attacker with his fixed block and a special
shows: [maximus.switches-1]
home: {8-ball: [0, 0]}
away: {maximus: [-2, 2]}
script:
  - contender > maximus
  - roll: orange SS!
  - roll: green D!, blue blank
  - away: buy switches-1
expect:
  # One of his two blocks is left.
  damage: {maximus: 1}
  states: {8-ball: [{state: taunted, by: maximus}]}
