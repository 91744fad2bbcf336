# A token that characters carry. It stays on the hex where its carrier is fragged.
name: Ball

occupant:  # A carrier is always on its hex, so this is what carrying it does.
  passive:
    - modify: {who: self, attribute: speed, by: -1}
