name: Rusted
red:
  passive:
    - modify: {attribute: damage-taken, by: 1}
blue:
  passive:
    - forbid: {to: be-healed}
