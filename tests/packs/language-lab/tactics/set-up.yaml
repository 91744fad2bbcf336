name: Set Up
character: tinker
played-by: tinker
when: my-activation
do:
  - put: {minion: turret, limit: 1, at: {range: 1}}
