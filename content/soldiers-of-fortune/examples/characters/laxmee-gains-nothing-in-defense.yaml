name: Laxmee's switch is closed while another character is active
home: {8-ball: [0, 0]}
away: {laxmee: [1, 0]}
script:
  - eat-my-fa-jing > laxmee
  - roll: orange S, blue blank
  - roll: yellow !, yellow !, black blank
expect:
  damage: {laxmee: 1}
  movement-points: 0
