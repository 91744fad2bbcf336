name: Señor Massacre taunts whoever attacks him, with a special from his defense
shows: [massacre.switches-1]
home: {8-ball: [0, 0]}
away: {massacre: [1, 0], parvati: [-2, 2]}
script:
  - eat-my-fa-jing > massacre
  - roll: orange S, blue S
  - roll: green D!, black blank
  - away: buy switches-1
  - eat-my-fa-jing
  - options: [massacre]        # Parvati is in range, but he is Taunted now
  - stop
expect:
  damage: {massacre: 1}
  states: {8-ball: [{state: taunted, by: massacre}]}
