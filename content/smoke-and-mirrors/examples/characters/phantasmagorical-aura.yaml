name: Fragging Táowù counts, but earns no tactic in Recovery
shows: [taowu.phantasmagorical-aura]
home:
  characters: {8-ball: [0, 0]}
  deck: [dodge, focus, take-aim]
away: {taowu: [1, 0]}
play: [8-ball, recovery]
script:
  - eat-my-fa-jing > taowu
  - roll: orange S, blue S
  - roll: black blank, black blank
  - end
expect:
  at: {taowu: bench}
  home: {frags: 1, hand: [dodge]}      # only the tactic that everyone draws
