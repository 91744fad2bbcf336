name: A skill works only on the board
shows: [tinker.wound-up]
home: {tinker: bench}
script:
  - 0,7
expect:
  # Points are gained before it enters, so the skill comes too late.
  action-points: 4
  energy: {tinker: 5}
