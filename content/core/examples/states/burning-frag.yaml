name: Burning doesn't spread to a character that it has sent to the infirmary
shows: [burning]
home:
  8-ball: {at: [0, 0], damage: 4, states: [burning, burning]}
away: {gata: [7, 0]}
script:
  - end
  - roll: orange SS!           # the first success is enough, and the other token never rolls
expect:
  at: {8-ball: infirmary}
  states: {8-ball: []}
  away: {frags: 1}
