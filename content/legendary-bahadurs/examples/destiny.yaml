name: Destiny stops everyone's tactics until Oberon is fragged
shows: [destiny]
play: [oberon, parvati]
home:
  characters: {oberon: {at: [0, 0], damage: 1}}
  hand: [destiny, despair]
away:
  characters: {parvati: [-2, 2]}
  hand: [despair]
  deck: [dodge]
script:
  - play destiny
  - not-offered: [despair]
  - end
  - not-offered: [despair]
  - contender
  - roll: orange S
  - roll: blue blank, black blank
  - offered: [despair]
expect:
  home: {hand: [despair], discards: 0}
