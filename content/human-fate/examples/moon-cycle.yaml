name: Moon Cycle turns tokens either way
shows: [eclypse.moon-cycle, eclypse.moon-cycle.switches-1]
home:
  characters: {eclypse: [-2, 2], parvati: {at: [-3, 3], states: [dazzled]}}
away:
  characters: {8-ball: {at: [0, 0], states: [{state: stunned, side: blue}]}}
script:
  - moon-cycle > 8-ball
  - roll: blue blank, yellow S!!
  - buy moon-cycle.switches-1 > parvati
  - pass > apply
expect:
  states: {parvati: [{state: dazzled, side: blue}], 8-ball: [stunned]}
