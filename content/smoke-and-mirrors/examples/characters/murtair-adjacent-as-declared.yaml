name: Murtair's switch stays open after the defender has slipped away
shows: [murtair.switches-1, 8-ball.switches-1]
home: {murtair: [0, 0]}
away: {8-ball: [-1, 1]}
script:
  - claw-swipe > 8-ball
  - roll: red S!, orange SS!
  - roll: green D!, blue D
  - home: rival
  - away: buy switches-1 > -2,2
  - home: buy switches-1       # "adjacent" is judged as at the declaration
expect:
  damage: {8-ball: 3}
