name: Be water, Dude places its target next to 8-Ball
shows: [8-ball.be-water-dude]
home: {8-ball: [0, 0]}
away: {maximus: [-2, 2]}
script:
  - be-water-dude > maximus
  # A simple roll: Maximus doesn't defend, and takes no damage.
  - roll: orange S, blue blank
  - apply
  - options: ["1,0", "1,-1", "0,-1", "-1,0", "-1,1", "0,1"]
  - 1,-1
expect:
  at: {maximus: [1, -1]}
  damage: {maximus: 0}
  action-points: 2
