name: Final Boss stuns and slows his target
shows: [final-boss.keep-your-eyes-open, final-boss.keep-your-eyes-open.switches-1, final-boss.switches-1]
home: {final-boss: [-2, 2]}
away: {8-ball: [0, 0]}
script:
  - keep-your-eyes-open
  - roll: red S!, orange SD!, yellow !
  - roll: green blank, blue blank
  - buy switches-1
  - buy keep-your-eyes-open.switches-1
expect:
  damage: {8-ball: 2}
  states: {8-ball: [stunned, minus-2-speed]}
