name: Mind Reading
number: "079"
character: taowu
when: any-activation-starts
do:
  - take: {tactics: 1, player: rival, from: discards}
