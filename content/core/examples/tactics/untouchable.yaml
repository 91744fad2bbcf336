name: Untouchable replaces hEXx3r's defense for the round
shows: [untouchable]
home: {8-ball: [0, 0]}
away:
  characters: {hexx3r: [-2, 2]}
  hand: [untouchable]
script:
  - contender > hexx3r
  - away: play untouchable
  - roll: orange SS!
  - roll: green blank, blue blank, yellow blank
  - eat-my-fa-jing > hexx3r
  - roll: orange S, blue blank
  - roll: green blank, blue blank, yellow blank
expect:
  # Her fixed block stops one success each time.
  damage: {hexx3r: 1}
