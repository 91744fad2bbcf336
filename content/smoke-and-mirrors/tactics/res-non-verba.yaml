name: Res, Non Verba
number: "090"
character: mendoza
when: my-activation
played-by: mendoza
do:
  - impose: {state: dazzled, who: {all: enemies, with-state: burning}}
