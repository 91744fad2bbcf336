name: 4-Kaleidoscope
number: "063"
character: laxmee
when: my-activation
played-by: laxmee
do:
  - impose: {state: stunned, who: {all: enemies, range: 1-7, needs-sight: false}}
