name: Tokens are not moved to the character that has them
shows: [pass-it-on]
home: {characters: {gata: {at: [0, 0], states: [{state: minus-2-speed, side: blue}]}}, hand: [pass-it-on]}
away: {hexx3r: [-9, 9]}
script: [play pass-it-on]
expect:
  states: {gata: [{state: minus-2-speed, side: blue}]}
