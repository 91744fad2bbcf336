name: In King of the Hill, more in the centre score 2, and this round's frags 1 in all
scenario: king-of-the-hill
home: {8-ball: [0, 0]}
away:
  characters:
    lunah: {at: [-2, 2], damage: 2}
    parvati: {at: [1, 0], damage: 2}
  frags: 1
play: [8-ball, objectives]
script:
  - eat-my-fa-jing > lunah
  - roll: orange S, blue blank
  - roll: green blank, blue blank
  - eat-my-fa-jing > parvati
  - roll: orange S, blue blank
  - roll: green blank, blue blank
  - end
expect:
  home: {points: 3}
  away: {points: 0}
  scoring-zone: centre
