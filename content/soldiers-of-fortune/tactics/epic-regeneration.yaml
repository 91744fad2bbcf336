name: Epic Regeneration
number: "057"
character: massacre
when: my-damage-taken
played-by: massacre
do:
  - heal: {who: self, amount: all}
