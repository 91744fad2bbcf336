name: Nothing can be lit once the vapours have cleared
scenario: front-line
home: {gata: [2, -3]}
play: [gata]
script:
  - not-offered: [combustion]
  - end
expect:
  home: {command-points: 3}
