# An obstacle that a scenario's rules move about.
name: Cart
obstacle: true  # It fills its hex, gives cover and can be displaced.
