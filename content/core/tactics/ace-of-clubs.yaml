name: Ace of Clubs
number: "041"
character: wild-bill
when: my-activation
played-by: wild-bill
do:
  - perform: {who: self, action: twin-pistols}
