# A minion: a piece that neither activates nor scores. A card brings it with this step:
#   - put: {minion: $id, at: {range: 1-2}}
name: $name
number: $number
health: 2
defense: [blue]

skills:  # Written like a character's. Delete these lines if it has none.
  in-the-way:
    name: In the Way
    passive:
      - modify-pool: {who: {all: allies, range: 1}, roll: defense, add: [blue]}
