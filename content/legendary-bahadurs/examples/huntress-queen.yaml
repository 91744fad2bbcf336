name: Huntress Queen adds 1 once to each action and tactic, and not to a state
shows: [huntress-queen]
play: [koorie, final-boss, maximus]
home:
  characters: {koorie: [-3, 3], final-boss: [2, 0]}
  hand: [huntress-queen, ohohoh-surprise]
away:
  characters: {maximus: {at: [0, 0], states: [poisoned, {state: stunned, side: blue}]}}
script:
  - boomerang > play huntress-queen
  - roll: red SS!, blue blank, yellow blank, yellow blank
  - roll: green blank, blue blank
  - expect: {damage: {maximus: 2}}      # two successes, less his fixed block, and 1 more
  - end > play ohohoh-surprise > apply > 1,0
  - expect: {damage: {maximus: 5}}
  - end > end
expect:
  damage: {maximus: 6}
