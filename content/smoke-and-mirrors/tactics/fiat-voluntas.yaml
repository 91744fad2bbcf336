name: Fiat Voluntas
number: "088"
character: mendoza
when: my-activation
do:
  - pay: {state: burning, tokens: any, from: {all: enemies}}
  - heal: {who: {all: allies}, amount: that-much, shared: true}
