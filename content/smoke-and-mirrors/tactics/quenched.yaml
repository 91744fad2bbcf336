name: Quenched
number: "086"
character: murtair
when: my-frag
roll: combat
played-by: murtair
do:
  - heal: {who: self, amount: all}
