name: Quicksilver
number: "033"
character: gata
when: my-activation
played-by: gata
do:
  - forbid: {to: be-moved, against: {all: enemies}, until: round-ends}
  - modify-pool: {roll: agility, add: [critical-success], until: round-ends}
