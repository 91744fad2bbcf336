name: Predatory Instinct, as an enemy's activation ends
shows: [predatory-instinct]
home: {8-ball: [0, 0]}
away:
  characters: {dart: [-2, 2]}
  hand: [predatory-instinct]
script:
  - end > play predatory-instinct
expect:
  states: {8-ball: [poisoned, poisoned]}
  damage: {8-ball: 0}
