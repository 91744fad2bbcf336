name: With Pain Suppressants, Gata outlives a blow that would frag her
shows: [pain-suppressants]
home:
  characters: {gata: [0, 0]}
  hand: [pain-suppressants]
away: {8-ball: [-2, 2]}
play: [gata, 8-ball]
script:
  - play pain-suppressants > end
  - contender > gata
  - roll: orange SS!
  - roll: blue blank, black blank
expect:
  at: {gata: [0, 0]}
  states: {gata: [poisoned, poisoned]}
