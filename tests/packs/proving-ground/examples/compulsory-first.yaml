name: What must happen at a moment goes before what may
shows: [foreman.bad-back, foreman.tea-break]
home: {foreman: [0, 0]}
script:
  - expect: {damage: {foreman: 1}}
  - use tea-break
expect:
  damage: {foreman: 0}
