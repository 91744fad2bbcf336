name: Crystal Clear
number: "126"
character: final-boss
when: my-activation
played-by: final-boss
do:
  - impose: {state: immobilized, who: {all: enemies, with-state: stunned}}
