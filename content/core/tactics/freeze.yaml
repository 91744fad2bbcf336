name: Freeze!
number: "049"
character: maximus
when: my-activation
do:
  - impose: {state: immobilized, who: {one: characters, with-state: taunted}}
