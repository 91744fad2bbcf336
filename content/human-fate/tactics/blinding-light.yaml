name: Blinding Light
number: "099"
character: prysm
when: after-any-dice
of: {with-state: taunted}
do:
  - cancel: {who: that, symbol: success, amount: all}
