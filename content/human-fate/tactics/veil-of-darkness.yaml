name: Veil of Darkness
number: "106"
character: eclypse
when: my-activation
do:
  - impose: {state: hidden, who: {one: pieces}}
