name: Winded
red:
  passive:
    - modify: {attribute: energy, by: -2}
