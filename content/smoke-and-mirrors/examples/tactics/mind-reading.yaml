name: Mind Reading borrows a discard in the rival's activation; once played it joins their deck
shows: [mind-reading, dodge]
home:
  characters: {8-ball: [0, 0]}
  discards: [dodge, focus]
away:
  characters: {parvati: [1, 0]}
  hand: [mind-reading]
script:
  - away: play mind-reading > dodge
  - expect: {away: {hand: [dodge]}}
  - eat-my-fa-jing > parvati
  - away: play dodge
  - roll: orange S, blue S
  - roll: green blank, blue D, blue D
expect:
  damage: {parvati: 0}
  home: {deck: [dodge], discards: [focus]}
  away: {hand: [], deck: [], discards: [mind-reading]}
