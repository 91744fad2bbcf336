name: A borrowed tactic that is discarded unplayed goes to its owner's discards
shows: [mind-reading, taowu.switches-1]
home:
  characters: {8-ball: [0, 0]}
  hand: [mind-reading]
away:
  characters: {taowu: [1, 0]}
  discards: [nanoid-cloud]
script:
  - play mind-reading
  - eat-my-fa-jing > taowu
  - roll: orange blank, blue blank
  - roll: black blank, black blank
  - away: buy switches-1
expect:
  home: {hand: [], discards: [mind-reading]}
  away: {deck: [], discards: [nanoid-cloud]}
