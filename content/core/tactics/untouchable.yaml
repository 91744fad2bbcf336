name: Untouchable
number: "044"
character: hexx3r
when: my-defense-declared
played-by: hexx3r
do:
  - modify-pool: {roll: defense, to: [green, blue, yellow, block], until: round-ends}
