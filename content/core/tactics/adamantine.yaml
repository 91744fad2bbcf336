name: Adamantine
number: "050"
character: maximus
when: after-enemy-switches
against: self
played-by: maximus
do:
  - cancel: {who: that, symbol: success, amount: all}
