# Terrain: a token on a hex. A scenario lists it under `terrain`, or a card lays it with this step:
#   - put: {terrain: $id, at: {range: 1-2}}
name: $name
icon: boulder  # One of hexadome's icons, or a picture in your pack: art/mud.svg
stops-sight: false
fades: true  # It turns over in Recovery, and leaves at the next one.

occupant:  # What it does to whoever stands in it.
  passive:
    - modify: {who: self, attribute: speed, by: -1}
