name: Chimera Ram
number: "125"
character: final-boss
when: my-activation
played-by: final-boss
do:
  - may:
      - displace: {who: self, amount: 4}
  - may:
      - perform: {who: self, action: face-meet-fist}
