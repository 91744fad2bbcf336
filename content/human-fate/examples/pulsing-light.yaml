name: An enemy that Prysm has taunted attacks her at every chance
shows: [prysm.pulsing-light]
home:
  characters: {parvati: {at: [-2, 2], states: [{state: taunted, by: prysm}]}}
away: {prysm: [0, 0]}
script:
  - options: [contender, submachine-guns-akimbo]
  - submachine-guns-akimbo
  - roll: orange blank, orange blank, yellow blank
  - roll: green blank, yellow blank, yellow blank
  - options: [contender, submachine-guns-akimbo]
  - submachine-guns-akimbo
  - roll: orange blank, orange blank, yellow blank
  - roll: green blank, yellow blank, yellow blank
  - options: [end, medikit]    # one point is left, which pays for no attack
