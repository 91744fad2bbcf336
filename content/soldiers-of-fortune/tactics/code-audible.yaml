name: "Code: <Audible>"
number: "068"
character: hannibal
when: my-activation
do:
  - reorder: {cards: not-active}
