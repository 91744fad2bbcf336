# A minion: a piece that neither activates nor scores. A card brings it with this step:
#   - put: {minion: $id, at: {range: 1-2}}
# and tells it to attack with this one:
#   - perform: {who: {one: allies, minion: $id}, action: attacks}
name: $name
number: $number
health: 2
defense: [blue]

attacks:  # Written like a character's, with no cost. `actions` go the same way.
  sting:
    name: Sting
    dice: [orange]
    range: 1-3

skills:  # Written like a character's. Delete these lines if it has none.
  in-the-way:
    name: In the Way
    passive:
      - modify-pool: {who: {all: allies, range: 1}, roll: defense, add: [blue]}
