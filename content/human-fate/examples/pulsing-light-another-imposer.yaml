name: Pulsing Light leaves alone those that someone else has taunted
home:
  characters: {parvati: {at: [-2, 2], states: [{state: taunted, by: maximus}]}}
away: {prysm: [0, 0], maximus: [-4, 4]}
script:
  - offered: [end, move, reset]
