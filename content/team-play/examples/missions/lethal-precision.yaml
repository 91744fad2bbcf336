name: Lethal Precision lengthens a ranged attack at a marker
shows: [last-breath.lethal-precision]
scenario: last-breath
home: {wild-bill: [-1, 1]}
away: {parvati: [-4, 8]}
round: 2
play: [wild-bill]
script:
  - twin-pistols > parvati  # range 7, and the card says 2-6
  - stop
expect:
  action-points: 2
