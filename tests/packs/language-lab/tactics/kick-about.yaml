name: Kick About
character: tinker
played-by: tinker
when: my-activation
do:
  - put: {terrain: ball, limit: 1, at: {range: 1}}
