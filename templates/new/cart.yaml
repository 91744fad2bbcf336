# An obstacle that a scenario's rules move about.
name: Cart
obstacle: true
