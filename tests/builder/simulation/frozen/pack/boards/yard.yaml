name: Yard
radius: 5
blocked: [[2, -1], [-2, 1]]
zones:
  centre: {centre: [0, 0]}
  north: {centre: [0, -4], opposite: south}
  south: {centre: [0, 4], opposite: north}
