name: Confusion
number: "081"
character: taowu
when: my-activation
do:
  - reorder: {player: rival, cards: unrevealed}
