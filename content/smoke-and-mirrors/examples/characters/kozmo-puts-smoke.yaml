name: Kozmo puts smoke out of sight with a block and a special from his defense
shows: [kozmo.switches-1]
home: {8-ball: [-1, 1]}
away: {kozmo: [0, 0]}
script:
  - eat-my-fa-jing > kozmo
  - roll: orange S, blue blank
  - roll: green D!, blue blank, yellow blank
  - away: buy switches-1
  - offered: ["0,0", "-1,1", "5,0"]    # his own hex, an occupied one, a hidden one
  - not-offered: ["6,0", "3,0"]        # too far, and blocked
  - 5,0
expect:
  terrain: {smoke: [[5, 0]]}
  damage: {kozmo: 1}           # the block was spent
