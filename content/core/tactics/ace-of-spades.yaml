name: Ace of Spades
number: "039"
character: wild-bill
when: before-my-roll
roll: combat
played-by: wild-bill
do:
  - lift-limit: {skill: dead-mans-hand, until: round-ends}
