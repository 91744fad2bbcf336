name: Hands, the redraw, the Underdog and deployment
home:
  team: orange
  hand: [swerve, dodge, focus, mizu-do]
  deck: [take-aim, "no", tsuchi-do, go-all-out]
away: {team: green, hand: [scram, dodge, focus, ragdoll]}
play: set-up
script:
  - home: redraw
  - away: pass
  # Green's initiatives come to 18 and orange's to 23, so green picks its zone and who starts.
  - options: ["1", "2", "3", "4", "5", "6"]
  - away: 1 > rival
  - home: gata
  - offered: ["0,-7", "1,-6", "0,-9"]  # in or next to the opposite zone
  - not-offered: ["0,-5", "1,-5", "0,7"]
  - home: 1,-6
  - away: maximus > -1,6
  - home: 8-ball > 0,-6
  - stop
expect:
  underdog: away
  at: {gata: [1, -6], maximus: [-1, 6]}
  # Shuffling keeps an example's order, so the redraw brings the next four.
  home: {hand: [take-aim, "no", tsuchi-do, go-all-out], deck: 14}
  away: {hand: [scram, dodge, focus, ragdoll], deck: 14}
  terrain:
    barrier: [[-4, 3], [-3, 3], [0, -2], [2, -5], [2, 2]]
