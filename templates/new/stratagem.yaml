# A stratagem: like a tactic, but paid for with command points. To use it, add it to a mission:
#   stratagems: [team-play/tactical-coordination, $id]
name: $name
number: $number
cost: 1  # In command points.
copies: 2  # One card for each side.

when: my-activation
do:
  - gain: {movement-points: 2}
