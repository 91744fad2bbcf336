name: Unlimited Power
number: "043"
character: hexx3r
when: my-activation
played-by: hexx3r
do:
  - impose: {state: minus-2-energy, who: self}
  - may:
      - displace: {who: {all: enemies}}
