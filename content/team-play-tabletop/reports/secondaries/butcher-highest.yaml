name: Three units in each of five turns, one of them the enemy's, give 4
extends: armies
sides:
  red:
    ana: {secondaries: [butcher, behind-enemy-lines]}
turns:
  - round: 1
    side: red
    events:
      - {by: ana, destroys: [brood-1, brood-2, brood-3]}
  - round: 1
    side: blue
    events:
      - {by: ana, destroys: [mites, brutes, beasts]}
  - round: 2
    side: red
    events:
      - {by: ana, destroys: [herald, hatchling, tyrant]}
  - round: 3
    side: red
    events:
      - {by: ana, destroys: [oracle, champion, bikers]}
  - round: 4
    side: red
    events:
      - {by: ana, destroys: [chariot, gunship, strider]}
expect:
  scores: {ana: {butcher: 4}}
