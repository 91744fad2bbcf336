name: Benediction of Thor holds against an enemy's tactics
shows: [valkyrie.benediction-of-thor, scram]
home:
  characters: {8-ball: [0, 0]}
  hand: [scram, badass-boom]
away: {valkyrie: [1, 0], gata: [-1, 1]}
script:
  - play scram > gata > -2,2
  - play badass-boom
  - options: [gata]
expect:
  at: {valkyrie: [1, 0], gata: [0, 0], 8-ball: [-2, 2]}
