# A mission: a scenario for two against two, with markers to hold and objectives to score.
# To watch bots play it, from the pack's folder:
#   hexadome play . --scenario $id
name: $name
format: team-play/two-against-two
board: hexadome
rounds: 4
points-to-win: 0  # No early win: every round is played.

# Each hex is [q, r]. The centre is [0, 0]; q grows to the right and r downwards.
terrain:
  barrier: [[-3, 3], [3, -3], [2, 2], [-2, -2]]

mission:
  markers: [[0, 0], [2, -4], [-2, 4]]
  hold-within: 1  # The side with more characters this near to a marker holds it.
  primaries: [team-play/hold-and-destroy]  # The objectives that both sides have.
  secondaries: 2  # How many each player picks.
  stratagems: [team-play/tactical-coordination]

  # At the end a die says which marker has the stone. Delete these lines to do without it.
  stone:
    - {die: [1, 2], markers: [1], points: 4}
    - {die: [3, 4], markers: [2], points: 4}
    - {die: [5, 6], markers: [3], points: 4}
