name: "Code: <Dive>"
number: "067"
character: hannibal
when: my-activation
played-by: hannibal
do:
  - perform: {who: {one: allies}, except: move}
