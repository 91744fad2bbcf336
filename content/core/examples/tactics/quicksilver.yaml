name: Quicksilver gets Gata away, and keeps enemies from displacing her
shows: [quicksilver]
home:
  characters: {gata: [0, 0]}
  hand: [quicksilver]
away: {hexx3r: [1, 0]}
play: [gata, hexx3r, recovery, hexx3r]
script:
  - play quicksilver > move > walk
  # Her fixed critical success can't be blocked.
  - roll: red blank, orange blank
  - roll: blue D, yellow blank
  - -1,1 > end
  - vade-retro > gata
  - roll: yellow S!!, yellow blank, yellow blank
  - expect: {at: {gata: [-1, 1]}}
  - end
  # It has ended with the round.
  - vade-retro > gata
  - roll: yellow S!!, yellow blank, yellow blank
  - apply > -2,2
expect:
  at: {gata: [-2, 2]}
