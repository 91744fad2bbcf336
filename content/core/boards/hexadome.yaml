name: HexaDome
radius: 9
blocked: [
  [-8, 3], [-7, 3], [-7, 4], [-6, -2], [-6, 4], [-5, 0], [-4, 5], [-3, -5], [-3, -4], [-3, 7],
  [-2, 0], [-1, -3], [-1, 3], [0, -5], [0, 2], [0, 5], [1, -2], [1, 5], [3, 0], [4, -7],
  [4, -5], [4, -4], [4, 0], [5, -4], [5, 2], [5, 3], [6, -2], [7, -3],
]
zones:
  centre: {centre: [0, 0], deployment: true}
  "1": {centre: [0, 7], opposite: "4"}
  "2": {centre: [-7, 7], opposite: "5"}
  "3": {centre: [-7, 0], opposite: "6"}
  "4": {centre: [0, -7], opposite: "1"}
  "5": {centre: [7, -7], opposite: "2"}
  "6": {centre: [7, 0], opposite: "3"}
