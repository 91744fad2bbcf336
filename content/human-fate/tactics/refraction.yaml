name: Refraction
number: "101"
character: prysm
when: my-damage-taken
played-by: prysm
do:
  - impose: {state: dazzled, who: {all: enemies, with-state: taunted}}
  - damage: {who: {all: enemies, with-state: dazzled}}
