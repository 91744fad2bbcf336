name: Access Denied slows the enemies within 3, seen or not
shows: [access-denied]
home:
  characters: {hexx3r: [0, 0], gata: [-1, 1]}
  hand: [access-denied]
away: {8-ball: [-3, 3], lunah: [4, -2]}
script:
  - play access-denied
expect:
  sight: [{from: hexx3r, to: 8-ball, is: blocked}]
  states: {8-ball: [minus-2-speed], lunah: [], gata: []}
