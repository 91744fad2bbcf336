# This round, enemies next to you must attack if they can.
name: Heckle
character: diva
when: my-activation
do:
  - require: {who: {all: enemies, range: 1}, to: attack, until: round-ends}
