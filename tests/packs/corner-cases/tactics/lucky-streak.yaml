name: Lucky Streak
when: before-my-attack
do:
  - extend:
      until: action-ends
      always:
        - roll: {dice: [orange], on-success: [add: {dice: [red]}]}
