name: Floor
radius: 6
zones:
  centre: {centre: [0, 0]}
  north: {centre: [0, -3], opposite: south}
  south: {centre: [0, 3], opposite: north}
