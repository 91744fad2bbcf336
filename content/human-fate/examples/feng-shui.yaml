name: Feng Shui's hex stops sight and movement, and counts as blocked
shows: [feng-shui]
home:
  characters: {bixie: [-3, 3]}
  hand: [feng-shui]
away: {8-ball: [-5, 3]}
script:
  - play feng-shui > -4,3
  - expect: {sight: [{from: bixie, to: 8-ball, is: blocked}]}
  - move > walk
  - not-offered: ["-4,3"]
  - -3,2
  - doumus-gift
  - offered: ["-5,4"]
  - not-offered: ["-4,3"]
  - -5,4
expect:
  terrain: {blocked-hex: [[-4, 3]]}
  home: {hand: 0, discards: 0}
