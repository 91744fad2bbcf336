name: Special Spin
number: "120"
character: koorie
when: after-my-resolution
played-by: koorie
action: boomerang
do:
  - impose: {state: stunned, who: {all: enemies, range: 1-3, needs-sight: false, from: target}}
  - damage: {who: {all: enemies, range: 1-3, needs-sight: false, from: target}}
