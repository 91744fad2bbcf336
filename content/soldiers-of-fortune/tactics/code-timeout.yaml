name: "Code: <Timeout>"
number: "069"
character: hannibal
when: my-activation
afterwards: removed
do:
  - return: {tactics: all, from: discards}
