name: Dendro-nanoids trades a token of any state for damage
shows: [dart.dendro-nanoids]
home: {dart: [-2, 2]}
away:
  characters: {8-ball: {at: [0, 0], states: [dazzled, plus-2-initiative]}}
script:
  - dendro-nanoids > 8-ball
  - roll: yellow S!!, yellow blank
  - apply > plus-2-initiative
expect:
  damage: {8-ball: 1}
  states: {8-ball: [dazzled]}
