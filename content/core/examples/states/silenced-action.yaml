name: Silenced keeps a named action from being used
shows: [silenced]
home:
  8-ball: {at: [0, 0], states: [{state: silenced, names: be-water-dude}]}
away: {lunah: [-2, 2]}
script:
  - options: [move, contender, eat-my-fa-jing, end]
