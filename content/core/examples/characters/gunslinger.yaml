name: Wild Bill defends with his pistols, and spends two blocks on a tactic
shows: [wild-bill.gunslinger, wild-bill.switches-1]
home: {8-ball: [0, 0]}
away:
  characters: {wild-bill: [-2, 2]}
  deck: [swerve]
script:
  - eat-my-fa-jing > wild-bill
  - away: use gunslinger
  - roll: orange blank, blue blank
  - roll: red S, orange S
  - expect: {damage: {8-ball: 2}}
  - eat-my-fa-jing > wild-bill
  - away: pass
  - roll: orange S, blue blank
  - roll: green D, blue D
  - buy switches-1
  - pass  # Dead Man's Hand, with the card just drawn
expect:
  # Both blocks were spent, so neither stops the success.
  damage: {wild-bill: 1}
  away: {hand: [swerve]}
