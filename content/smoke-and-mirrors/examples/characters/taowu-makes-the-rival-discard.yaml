name: Táowù's fixed specials cost his attacker a tactic, of the attacker's choice
shows: [taowu.switches-1]
home:
  characters: {8-ball: [0, 0]}
  hand: [nanoid-cloud, catch-your-breath]
away: {taowu: [1, 0]}
script:
  - eat-my-fa-jing > taowu
  - roll: orange S, blue blank
  - roll: black D, black blank
  - away: buy switches-1
  - home: nanoid-cloud
expect:
  damage: {taowu: 0}
  home: {hand: [catch-your-breath], discards: [nanoid-cloud]}
