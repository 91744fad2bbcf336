name: Delirium
number: "129"
character: oberon
when: my-activation
do:
  - return:
      player: rival
      from: hand
      at-random: true
      redraw: true
      tactics: {per: token, state: silenced, of: {all: characters, where: board-or-bench}}
