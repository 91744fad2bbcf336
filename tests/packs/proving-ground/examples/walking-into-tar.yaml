name: A walk ends where the character can't move
home: {gata: [0, 0]}
terrain: {tar: [[1, 0]]}
script:
  - move
  - walk
  - not-offered: ["2,0"]
  - "1,0"
  - not-offered: [walk]
expect: {at: {gata: [1, 0]}}
