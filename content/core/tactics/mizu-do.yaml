name: Mizu-Do
number: "020"
character: mushashi
when: my-activation
do:
  - gain: {action-points: 1}
