name: Kiss My Sexy Ass
number: "056"
character: massacre
when: my-activation
played-by: massacre
do:
  - impose: {state: taunted, who: {all: enemies}}
