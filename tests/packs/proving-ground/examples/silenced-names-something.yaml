name: Whoever imposes Silenced names a skill, or an action other than Move
shows: [tinker.hush]
home: {tinker: [0, 0]}
away: {gata: [1, 0]}
script:
  - hush > gata
  - options: [contender, misdirection, freerun, feline-reflexes]
  - home: freerun
expect:
  states: {gata: [{state: silenced, by: tinker, names: freerun}]}
