name: Benediction of Zhùróng
shows: [benediction-of-zhurong]
home:
  characters: {bixie: [0, 0]}
  hand: [benediction-of-zhurong]
script:
  - play benediction-of-zhurong > 1,0
expect:
  at: {bixie: [1, 0]}
  action-points: 4
