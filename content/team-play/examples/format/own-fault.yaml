name: An enemy that falls to its own fire counts for the primaries only
scenario: front-line
home:
  characters: {lunah: [0, 7]}
  secondaries: {headhunter: []}
away: {characters: {gata: [2, -5]}, captain: gata}
terrain: {vapours: [[2, -4]]}
play: [gata, home-turn-ends]
script:
  - use combustion > end
  - lot: 2
expect:
  at: {gata: infirmary}
  home: {frags: 1, scores: {hold-and-destroy: 1, headhunter: 0}}
