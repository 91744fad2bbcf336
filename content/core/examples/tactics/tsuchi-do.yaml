name: Tsuchi-Do adds three black dice, for any character
shows: [tsuchi-do]
home: {8-ball: [0, 0]}
away:
  characters: {parvati: [-2, 2]}
  hand: [tsuchi-do]
script:
  - contender > parvati
  - away: play tsuchi-do
  - roll: orange SS!
  - roll: green blank, blue blank, black D, black blank, black blank
expect:
  damage: {parvati: 1}
