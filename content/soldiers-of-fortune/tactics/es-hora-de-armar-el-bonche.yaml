name: ¡Es hora de armar el bonche!
number: "055"
character: massacre
when: my-activation
played-by: massacre
do:
  - widen-targets: {action: tangana, to: {all: enemies, with-state: any}, until: activation-ends}
