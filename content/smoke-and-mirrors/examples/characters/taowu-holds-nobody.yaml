name: Táowù's brawn stops nobody, but leaving him costs a tactic
shows: [taowu.switches-1]
home:
  characters: {8-ball: [0, 0]}
  hand: [nanoid-cloud]
away: {taowu: [1, 0]}
script:
  - move > walk
  - roll: orange S, orange blank       # he has no dice to throw
  - away: buy switches-1
  - -2,2
expect:
  at: {8-ball: [-2, 2]}
  home: {hand: [], discards: [nanoid-cloud]}
