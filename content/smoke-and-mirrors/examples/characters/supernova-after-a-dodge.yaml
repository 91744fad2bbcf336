name: Supernova doesn't burn a defender whose own switch has already taken him away
shows: [kozmo.supernova.switches-1, 8-ball.switches-1]
home: {kozmo: [0, 0]}
away: {8-ball: [-1, 1], parvati: [1, 0]}
script:
  - supernova > 8-ball
  - roll: red S!, blue blank, black blank
  - roll: green D!, blue blank
  - home: rival
  - away: buy switches-1 > -2,2
  # The switch has no condition to judge. It reaches whoever is adjacent when it is bought.
  - home: buy supernova.switches-1
expect:
  states: {8-ball: [], parvati: [burning]}
  damage: {8-ball: 1}
