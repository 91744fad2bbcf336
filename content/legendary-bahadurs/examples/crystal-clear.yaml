name: Crystal Clear immobilizes the Stunned enemies
shows: [crystal-clear]
home:
  characters: {final-boss: {at: [0, 0], states: [stunned]}}
  hand: [crystal-clear]
away:
  characters: {8-ball: {at: [-4, 0], states: [stunned]}, lunah: [1, 0]}
script:
  - play crystal-clear
expect:
  states: {8-ball: [stunned, immobilized], lunah: [], final-boss: [stunned]}
