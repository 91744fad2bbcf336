name: A hundred models would be 5, and give 4
extends: armies
sides:
  red:
    ana: {secondaries: [reaper, behind-enemy-lines]}
turns:
  - round: 1
    side: red
    events:
      - {by: ana, destroys: [brood-1, brood-2, brood-3, brutes]}
expect:
  scores: {ana: {reaper: 4}}
