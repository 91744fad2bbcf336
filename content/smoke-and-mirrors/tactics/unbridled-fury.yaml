name: Unbridled Fury
number: "084"
character: murtair
when: my-activation
played-by: murtair
do:
  - pay: {damage: {up-to: 3}}
  - displace: {who: self, amount: that-much}
