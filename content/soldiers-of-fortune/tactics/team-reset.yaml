name: Team Reset
number: "066"
character: laxmee
when: my-activation
do:
  - clear: {who: {all: allies}}
