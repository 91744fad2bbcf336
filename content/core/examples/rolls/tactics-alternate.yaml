name: Tactics alternate, starting with whoever the Underdog names
underdog: away
home:
  characters: {8-ball: [0, 0]}
  hand: [take-aim, focus]
away:
  characters: {lunah: [-2, 2]}
  hand: [dodge]
script:
  - contender > lunah
  - away: rival
  - home: play take-aim
  - away: play dodge
  - home: play focus
  - roll: orange S, orange S, yellow blank
  - roll: green blank, blue D, blue blank
expect:
  damage: {lunah: 1}
