name: The infirmary empties onto the bench, and nobody enters in the scoring zone
shows: [minus-2-energy]
scoring-zone: "1"
home: {8-ball: infirmary}
away: {gata: [7, 0]}
play: [recovery, 8-ball]
script:
  - expect: {at: {8-ball: bench}, states: {8-ball: [minus-2-energy]}}
  - offered: ["-7,7", "-7,0", "0,-7", "7,-7", "8,0", "0,0"]
  - not-offered: ["0,7", "7,0", "5,0"]
  - 8,0
expect: {action-points: 3}
