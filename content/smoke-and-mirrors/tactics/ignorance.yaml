name: Ignorance
number: "082"
character: taowu
when: my-activation
do:
  - discard:
      player: rival
      tactics: {per: {all: enemies, with-state: any, where: board-or-bench}}
