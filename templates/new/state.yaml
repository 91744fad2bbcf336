# A state: a token that arrives red, turns blue after its holder's activation, and then leaves.
# A card gives it to someone with this step:
#   - impose: {state: $id, who: target}
name: $name
icon: snowflake  # One of hexadome's icons, or a picture in your pack: art/ice.svg

red:
  passive:  # What holds while this side is up. `self` is whoever has the token.
    - modify: {who: self, attribute: speed, by: -2}

blue:  # Delete these lines if the blue side does nothing.
  passive:
    - modify: {who: self, attribute: speed, by: -1}
