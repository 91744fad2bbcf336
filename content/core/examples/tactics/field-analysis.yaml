name: Field Analysis adds 3 initiative for one comparison
shows: [field-analysis]
home:
  characters: {8-ball: [0, 0]}
  hand: [field-analysis]
away: {mushashi: [-3, 3]}
play: turn
script:
  - play field-analysis
  - home: me  # 7 against 6
expect:
  active: 8-ball
  initiative: {8-ball: 4}
