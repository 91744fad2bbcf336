# A trap: a token that lies face down until an enemy steps on it. A card lays it with this step:
#   - put: {terrain: $id, decoys: 1, at: {range: 1-3}}
name: $name
face-down: true

occupant:  # What it does once it is turned up. `self` is whoever stands in it.
  triggers:
    - when: my-arrival
      do:
        - lift: {terrain: $id, at: {range: 0}}
        - damage: {who: self, amount: 2}
