name: Destiny
number: "130"
character: oberon
when: my-actions-start
played-by: oberon
afterwards: removed
do:
  - forbid: {to: play-tactics, player: both, until: round-ends, ends-when: my-defeat}
